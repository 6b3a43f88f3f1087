'use client'

import { clsx } from 'clsx'
import { X } from 'lucide-react'
import { type ReactNode, useId, useLayoutEffect, useRef } from 'react'
import { createPortal } from 'react-dom'
import { showModal } from '../browser/modals.ts'
import { ignoreSecondTap } from '../browser/second-tap.ts'
import { frameText } from '../language/frame-text.ts'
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
export function Dialog({ open, ...props }: DialogProps): ReactNode {
  return open && createPortal(<OpenDialog {...props} />, document.body)
}

function OpenDialog(props: Omit<DialogProps, 'open'>): ReactNode {
  const { onClose, title, description, footer, wide, children } = props
  const id = useId()
  const dialog = useRef<HTMLDialogElement>(null)
  const pressed = useRef<EventTarget>(null)

  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null
    const close = showModal(dialog.current!)
    ignoreSecondTap()
    return () => {
      close()
      ignoreSecondTap()
      // React puts the focus back where it was before this rendering, and the opener may be off until then.
      queueMicrotask(() => document.activeElement === document.body && opener?.focus())
    }
  }, [])

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes it too, through `onCancel`
    <dialog
      ref={dialog}
      aria-labelledby={id}
      aria-describedby={description ? `${id}-description` : undefined}
      onCancel={(event) => {
        if (event.target !== event.currentTarget) return
        event.preventDefault()
        onClose()
      }}
      onPointerDown={({ target }) => {
        pressed.current = target
      }}
      onClick={({ target, currentTarget }) => {
        // A drag that ends outside the sheet, as in selecting text, is no tap there.
        if (target === currentTarget && pressed.current === target) onClose()
      }}
      className="fixed size-full max-h-none max-w-none items-end justify-center overflow-hidden bg-night/70 text-ink outline-none backdrop:hidden open:flex sm:items-center short:p-1! sm:p-6"
    >
      <div
        className={clsx(
          'flex max-h-[92dvh] w-full animate-rise flex-col rounded-t-4xl border-2 bg-paper short:max-h-full sm:max-h-full sm:rounded-4xl',
          wide ? 'sm:max-w-3xl' : 'sm:max-w-md',
        )}
      >
        <div className="flex items-center justify-between gap-2 pt-3 pe-3 ps-5 short:pt-1">
          <h2 id={id} className="min-w-0 break-words text-2xl">
            {title}
          </h2>
          <IconButton icon={X} label={frameText.say('frame.close')} onClick={onClose} />
        </div>
        <div className="flex flex-col gap-4 overflow-y-auto overscroll-contain px-5 pt-2 pb-5">
          {description && (
            <p id={`${id}-description`} className="text-muted">
              {description}
            </p>
          )}
          {children}
        </div>
        {footer && (
          <div className="flex flex-wrap items-center justify-end gap-3 border-t-2 px-5 pt-3 pb-4">
            {footer}
          </div>
        )}
      </div>
    </dialog>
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
      <Button onClick={props.onClose}>{frameText.say('frame.cancel')}</Button>
      <Button tone="danger" busy={busy} onClick={onConfirm}>
        {action}
      </Button>
    </>
  )
  return <Dialog {...props} footer={footer} />
}
