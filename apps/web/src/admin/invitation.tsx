import { useQuery } from '@tanstack/react-query'
import { type ReactNode, useEffect, useState } from 'react'
import { accountEmail, postAuth } from '../account/auth.ts'
import { SignUpOrIn } from '../account/forms.tsx'
import { api } from '../api/client.ts'
import { messageOf, refusalOf } from '../api/errors.ts'
import { queryClient } from '../api/queries.tsx'
import { useAction } from '../api/use-action.ts'
import { replaceAddress } from '../browser/address.ts'
import { type Stored, stored } from '../browser/stored.ts'
import { Button } from '../design/button.tsx'
import { Notice } from '../design/notice.tsx'
import { Panel } from '../design/panel.tsx'
import { Loaded } from './page.tsx'

/** The token of the invitation that is being accepted in this tab. */
const accepting = stored<string | null>('invitation', null, 'tab')

/** The link last made in this tab. The server keeps only its hash, so cannot show it again. */
export const madeInvitation: Stored<{ id: string; path: string } | null> = stored<{
  id: string
  path: string
} | null>('made-invitation', null, 'tab')

/**
 * Moves an invitation's token from the address, where it could be bookmarked or shared, to this
 * tab's storage, where it outlasts a reload.
 */
export function useInvitationToken(): [token: string | null, forget: () => void] {
  const [token, setToken] = useState<string | null>(null)
  useEffect(() => {
    function take(): void {
      const found = new URLSearchParams(location.hash.slice(1)).get('invitation')
      if (found) {
        accepting.write(found)
        void replaceAddress(location.pathname)
      }
      setToken(accepting.read())
    }
    take()
    addEventListener('hashchange', take)
    return () => removeEventListener('hashchange', take)
  }, [])
  function forget(): void {
    accepting.write(null)
    setToken(null)
  }
  return [token, forget]
}

interface InvitationProps {
  token: string
  hasAccount: boolean
  onDone: () => void
}

export function Invitation({ token, hasAccount, onDone }: InvitationProps): ReactNode {
  const invitation = useQuery({
    queryKey: ['invitation', token],
    queryFn: () => api.invitations.check.mutate({ token }),
    staleTime: 'static',
  })
  const email = useQuery({ queryKey: ['email'], queryFn: accountEmail })
  const { run, busy, error } = useAction()

  async function accept(): Promise<void> {
    await api.invitations.accept.mutate({ token })
    accepting.write(null)
    await queryClient.invalidateQueries()
    onDone()
  }

  if (refusalOf(invitation.error)?.code === 'invalid-invitation') {
    return (
      <Notice tone="error" action={<Button onClick={onDone}>Go to the console</Button>}>
        {messageOf(invitation.error)} Ask an admin for a new link or, if there is no admin yet,
        restart the server.
      </Notice>
    )
  }
  if (!invitation.data) return <Loaded query={invitation}>{() => null}</Loaded>
  return (
    <Panel title={invitation.data.first ? 'Become the first admin' : 'Become an admin'}>
      {hasAccount ? (
        <>
          <p>
            You are signed in as <b className="break-all">{email.data}</b>. This link makes one
            account an admin, and then stops working.
          </p>
          {error && <Notice tone="error">{error}</Notice>}
          <div className="flex flex-wrap gap-3">
            <Button tone="primary" busy={busy === 'accept'} onClick={() => run(accept, 'accept')}>
              Make me an admin
            </Button>
            <Button onClick={() => run(() => postAuth('sign-out'))}>Use another account</Button>
            <Button tone="quiet" onClick={onDone}>
              Not now
            </Button>
          </div>
        </>
      ) : (
        <>
          <p>First, the account that you will sign in with.</p>
          <SignUpOrIn />
        </>
      )}
    </Panel>
  )
}
