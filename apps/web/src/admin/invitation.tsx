import { useQuery } from '@tanstack/react-query'
import { type ReactNode, useEffect, useState } from 'react'
import { accountEmail, postAuth } from '../account/auth.ts'
import { SignUpOrIn } from '../account/forms.tsx'
import { api } from '../api/client.ts'
import { messageOf } from '../api/errors.ts'
import { queryClient } from '../api/queries.tsx'
import { useAction } from '../api/use-action.ts'
import { Button } from '../design/button.tsx'
import { Notice } from '../design/notice.tsx'
import { Panel } from '../design/panel.tsx'
import { LoadingState } from '../design/states.tsx'

/** Takes an invitation's token out of the address, so that it is not bookmarked or shared from there. */
export function useInvitationToken(): [token: string | null, forget: () => void] {
  const [token, setToken] = useState<string | null>(null)
  useEffect(() => {
    function take(): void {
      const found = new URLSearchParams(location.hash.slice(1)).get('invitation')
      if (found === null) return
      history.replaceState(null, '', location.pathname)
      setToken(found)
    }
    take()
    addEventListener('hashchange', take)
    return () => removeEventListener('hashchange', take)
  }, [])
  return [token, () => setToken(null)]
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
    await queryClient.invalidateQueries()
    onDone()
  }

  if (invitation.isPending) return <LoadingState />
  if (invitation.isError) {
    return (
      <Notice tone="error" action={<Button onClick={onDone}>Go to the console</Button>}>
        {messageOf(invitation.error)} Ask an admin for a new link or, if there is no admin yet,
        restart the server.
      </Notice>
    )
  }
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
