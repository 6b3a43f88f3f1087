import type { ReactNode } from 'react'
import { useAction } from '../../api/use-action.ts'
import { ConfirmDialog } from '../../design/dialog.tsx'
import { Notice } from '../../design/notice.tsx'

interface ConfirmRequestProps {
  title: string
  description: string
  action: string
  request: () => Promise<unknown>
  onClose: () => void
  children?: ReactNode
}

/** Asks before a request that is hard to undo. It closes once that has worked, or says why not. */
export function ConfirmRequest({ request, children, ...dialog }: ConfirmRequestProps): ReactNode {
  const { run, busy, error } = useAction()
  return (
    <ConfirmDialog
      open
      {...dialog}
      busy={busy !== undefined}
      onConfirm={async () => (await run(request)) && dialog.onClose()}
    >
      {children}
      {error && <Notice tone="error">{error}</Notice>}
    </ConfirmDialog>
  )
}
