'use client'

import { clsx } from 'clsx'
import { X } from 'lucide-react'
import { Dialog as Radix } from 'radix-ui'
import { type ReactNode, useRef } from 'react'
import { ignoreSecondTap } from '../browser/second-tap.ts'
import { Button, IconButton } from './button.tsx'

interface DialogProps {
  open: boolean
  onClose: () => void
  title: string
  description?: ReactNode
  /** Buttons that stay in view while the rest scrolls. */
  footer?: ReactNode
  wide?: boolean
  children?: ReactNode
}

/** A sheet on phones and a centred dialog elsewhere. The focus returns to whatever opened it. */
export function Dialog({
  open,
  onClose,
  title,
  description,
  footer,
  wide,
  children,
}: DialogProps): ReactNode {
  const opener = useRef<HTMLElement | null>(null)
  return (
    <Radix.Root open={open} onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="fixed inset-0 z-40 flex items-end justify-center bg-night/70 sm:items-center short:p-1! sm:p-6">
          <Radix.Content
            {...(!description && { 'aria-describedby': undefined })}
            onOpenAutoFocus={() => {
              opener.current = document.activeElement as HTMLElement | null
              ignoreSecondTap()
            }}
            onCloseAutoFocus={() => {
              ignoreSecondTap()
              opener.current?.focus()
            }}
            className={clsx(
              'flex max-h-[92dvh] w-full animate-rise flex-col rounded-t-4xl border-2 bg-paper outline-none short:max-h-full sm:max-h-full sm:rounded-4xl',
              wide ? 'sm:max-w-3xl' : 'sm:max-w-md',
            )}
          >
            <div className="flex items-center justify-between gap-2 pt-3 pr-3 pl-5 short:pt-1">
              <Radix.Title className="min-w-0 break-words text-2xl">{title}</Radix.Title>
              <IconButton icon={X} label="Close" onClick={onClose} />
            </div>
            <div className="flex flex-col gap-4 overflow-y-auto px-5 pt-2 pb-5">
              {description && (
                <Radix.Description className="text-muted">{description}</Radix.Description>
              )}
              {children}
            </div>
            {footer && (
              <div className="flex flex-wrap items-center justify-end gap-3 border-t-2 px-5 pt-3 pb-4">
                {footer}
              </div>
            )}
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  )
}

/** Asks before something that cannot be undone. The caller closes it. */
export function ConfirmDialog({
  action,
  onConfirm,
  busy,
  ...props
}: Omit<DialogProps, 'footer'> & {
  action: string
  onConfirm: () => void
  busy?: boolean
}): ReactNode {
  const footer = (
    <>
      <Button onClick={props.onClose}>Cancel</Button>
      <Button tone="danger" busy={busy} onClick={onConfirm}>
        {action}
      </Button>
    </>
  )
  return <Dialog {...props} footer={footer} />
}
