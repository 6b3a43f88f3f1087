'use client'

import { useQuery } from '@tanstack/react-query'
import { Activity, type ReactNode, Suspense, useEffect } from 'react'
import { AccountForm } from '../account/forms.tsx'
import { trpc } from '../api/queries.tsx'
import { Notice } from '../design/notice.tsx'
import { Panel } from '../design/panel.tsx'
import { PageShell } from '../design/shell/page-shell.tsx'
import { Invitation, madeInvitation, useInvitationToken } from './invitation.tsx'
import { AdminNavigation } from './navigation.tsx'
import { Loaded } from './page.tsx'

/** Shows its pages to admins, and the way in to anyone else. The server checks every call itself. */
export function Console({ children }: { children: ReactNode }): ReactNode {
  // Asked now and then, so that a console left open locks by itself.
  const me = useQuery(trpc.server.me.queryOptions(undefined, { refetchInterval: 60_000 }))
  const [token, forget] = useInvitationToken()
  const isLocked = me.data?.needsPassword === true
  const isAdmin = me.data?.isAdmin === true || isLocked
  const isOutsider = me.isSuccess && !isAdmin
  useEffect(() => {
    if (isOutsider) madeInvitation.write(null)
  }, [isOutsider])

  if (isAdmin && token === null) {
    return (
      <PageShell navigation={<AdminNavigation />} untranslated>
        {isLocked && <Unlock />}
        {/* The page is only put out of sight, so all that was typed or opened is there afterwards. */}
        <Activity key={me.data?.id} mode={isLocked ? 'hidden' : 'visible'}>
          <Suspense>{children}</Suspense>
        </Activity>
      </PageShell>
    )
  }
  return (
    <PageShell title="Admin console" width="narrow" navigation={false} untranslated>
      <Loaded query={me}>
        {(caller) => {
          const hasAccount = caller?.isGuest === false
          return token ? (
            <Invitation key={token} token={token} hasAccount={hasAccount} onDone={forget} />
          ) : (
            <SignIn hasAccount={hasAccount} />
          )
        }}
      </Loaded>
    </PageShell>
  )
}

function Unlock(): ReactNode {
  return (
    <Panel title="Sign in again" className="mx-auto w-full max-w-md">
      <h1 className="sr-only">Admin console</h1>
      <Notice>
        The console locks some hours after the password was typed. Sign in to go on where you were.
      </Notice>
      <AccountForm mode="sign-in" />
    </Panel>
  )
}

function SignIn({ hasAccount }: { hasAccount: boolean }): ReactNode {
  return (
    <Panel title="Sign in">
      {hasAccount && (
        <Notice tone="warning">
          The account that you are signed in with is not an admin’s. Use another, or ask an admin
          for an invitation.
        </Notice>
      )}
      <AccountForm mode="sign-in" />
      <p className="text-muted text-sm">
        While there is no admin, the server prints a link that makes one each time it starts. For a
        lost password, run <code>npm run reset-password EMAIL</code> on the server.
      </p>
    </Panel>
  )
}
