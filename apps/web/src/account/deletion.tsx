import { useMutation } from '@tanstack/react-query'
import { Trash2 } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Button } from '../design/button.tsx'
import { ConfirmDialog } from '../design/dialog.tsx'
import { TextField } from '../design/field.tsx'
import { Notice } from '../design/notice.tsx'
import { Panel } from '../design/panel.tsx'
import { accountText } from '../language/account-text.ts'
import { postAuth } from './auth.ts'

const { say, rich } = accountText

/** Lets someone delete all that is kept of them. An account must give its password. */
export function Deletion({ isGuest, onDone }: { isGuest: boolean; onDone(): void }): ReactNode {
  const [asking, setAsking] = useState(false)
  const [password, setPassword] = useState('')
  const { mutate, reset, isPending, error } = useMutation({
    mutationFn: () => postAuth('delete-account', { password }).then(onDone),
  })

  function close(): void {
    setAsking(false)
    setPassword('')
    reset()
  }

  return (
    <Panel title={say('account.data')}>
      <p className="text-muted">
        {rich('account.dataMeans', {
          guest: isGuest,
          link: (words) => (
            <a href="/privacy" className="link">
              {words}
            </a>
          ),
        })}
      </p>
      <Button icon={Trash2} className="self-start" onClick={() => setAsking(true)}>
        {say('account.delete', { guest: isGuest })}
      </Button>
      <ConfirmDialog
        open={asking}
        onClose={close}
        title={say('account.deleteTitle', { guest: isGuest })}
        description={say('account.deleteMeans')}
        action={say('account.deleteAction')}
        busy={isPending}
        onConfirm={() => mutate()}
      >
        {!isGuest && (
          <TextField
            label={say('account.yourPassword')}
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
