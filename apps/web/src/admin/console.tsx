'use client'

import { useQuery } from '@tanstack/react-query'
import { type ReactNode, Suspense } from 'react'
import { AccountForm } from '../account/forms.tsx'
import { trpc } from '../api/queries.tsx'
import { Notice } from '../design/notice.tsx'
import { Panel } from '../design/panel.tsx'
import { PageShell } from '../shell/page-shell.tsx'
import { Invitation, useInvitationToken } from './invitation.tsx'
import { Loaded } from './loaded.tsx'
import { AdminNavigation } from './navigation.tsx'

/** Shows its pages to admins, and the way in to anyone else. The server checks every call itself. */
export function Console({ children }: { children: ReactNode }): ReactNode {
  const me = useQuery(trpc.server.me.queryOptions())
  const [token, forget] = useInvitationToken()
  if (me.data?.isAdmin && token === null) {
    return (
      <PageShell navigation={<AdminNavigation />}>
        <Suspense>{children}</Suspense>
      </PageShell>
    )
  }
  return (
    <PageShell title="Admin console" width="narrow" navigation={false}>
      <Loaded query={me}>
        {(caller) => {
          const hasAccount = caller?.isGuest === false
          return token === null ? (
            <SignIn hasAccount={hasAccount} />
          ) : (
            <Invitation key={token} token={token} hasAccount={hasAccount} onDone={forget} />
          )
        }}
      </Loaded>
    </PageShell>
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
