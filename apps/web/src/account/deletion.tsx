import { useMutation } from '@tanstack/react-query'
import { Trash2 } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Button } from '../design/button.tsx'
import { ConfirmDialog } from '../design/dialog.tsx'
import { TextField } from '../design/field.tsx'
import { Notice } from '../design/notice.tsx'
import { Panel } from '../design/panel.tsx'
import { postAuth } from './auth.ts'

/** Lets someone delete all that is kept of them. An account must give its password. */
export function Deletion({ isGuest, onDone }: { isGuest: boolean; onDone(): void }): ReactNode {
  const [asking, setAsking] = useState(false)
  const [password, setPassword] = useState('')
  const { mutate, reset, isPending, error } = useMutation({
    mutationFn: () => postAuth('delete-account', { password }).then(onDone),
  })
  const what = isGuest ? 'guest identity' : 'account'

  function close(): void {
    setAsking(false)
    setPassword('')
    reset()
  }

  return (
    <Panel title="Your data">
      <p className="text-muted">
        {isGuest && 'This browser is a guest. '}See{' '}
        <a href="/privacy" className="link">
          what is kept about you
        </a>
        , or have it deleted.
      </p>
      <Button icon={Trash2} className="self-start" onClick={() => setAsking(true)}>
        Delete my {what}
      </Button>
      <ConfirmDialog
        open={asking}
        onClose={close}
        title={`Delete your ${what}?`}
        description="Your saved boards, your questions and the board in your studio are deleted, you leave any game in play, and your name is taken out of every game. This cannot be undone."
        action="Delete for good"
        busy={isPending}
        onConfirm={() => mutate()}
      >
        {!isGuest && (
          <TextField
            label="Your password"
            type="password"
            autoComplete="current-password"
            value={password}
            onChange={(event) => setPassword(event.target.value)}
            onKeyDown={(event) => event.key === 'Enter' && !isPending && mutate()}
          />
        )}
        {error && <Notice tone="error">{error.message}</Notice>}
      </ConfirmDialog>
    </Panel>
  )
}
