import { useQuery } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { AccountForm } from '../../account/forms.tsx'
import { Queries, trpc } from '../../api/queries.tsx'
import { ButtonLink } from '../../design/button.tsx'
import { Notice } from '../../design/notice.tsx'
import { teacherText } from '../../language/teacher-text.ts'

const { say } = teacherText

/** Tells a teacher who has no account that their races belong to this browser. */
export function GuestNotice(): ReactNode {
  const { data: me } = useQuery(trpc.server.me.queryOptions())
  if (!me?.isGuest) return null
  const action = (
    <ButtonLink href="/account" size="small">
      {say('teach.account')}
    </ButtonLink>
  )
  return (
    <Notice action={action} className="print:hidden">
      {say('teach.guest')}
    </Notice>
  )
}

/** Signs a teacher in on a second device, and leaves them at the race that they came for. */
export function SignIn(): ReactNode {
  return (
    <Queries>
      <AccountForm mode="sign-in" onDone={() => location.reload()} />
    </Queries>
  )
}
