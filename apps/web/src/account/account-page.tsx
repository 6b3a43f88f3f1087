'use client'

import { isolate } from '@ladders/text'
import { useMutation, useQuery } from '@tanstack/react-query'
import { Flag, History, LayoutGrid, Library, LogOut } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { messageOf } from '../api/errors.ts'
import { Queries } from '../api/queries.tsx'
import { checkSession } from '../api/session.ts'
import { Button, ButtonLink } from '../design/button.tsx'
import { Disclosure } from '../design/disclosure.tsx'
import { LoadingState } from '../design/loading-state.tsx'
import { Notice } from '../design/notice.tsx'
import { Panel } from '../design/panel.tsx'
import { PageShell } from '../design/shell/page-shell.tsx'
import { ErrorState } from '../design/states.tsx'
import { accountText } from '../language/account-text.ts'
import { frameText } from '../language/frame-text.ts'
import { setText } from '../language/set-text.ts'
import { MY_SETS_PATH } from '../questions/sets.ts'
import { postAuth } from './auth.ts'
import { Deletion } from './deletion.tsx'
import { PasswordForm, SignUpOrIn } from './forms.tsx'

const { say, rich } = accountText

export function AccountPage(): ReactNode {
  return (
    <Queries>
      <PageShell width="narrow" title={frameText.say('frame.account')} intro={say('account.intro')}>
        <Account />
      </PageShell>
    </Queries>
  )
}

function Account(): ReactNode {
  const { data: person, error, refetch } = useQuery({ queryKey: ['person'], queryFn: checkSession })
  const [deleted, setDeleted] = useState(false)
  if (person === undefined) {
    return error ? <ErrorState onRetry={refetch}>{messageOf(error)}</ErrorState> : <LoadingState />
  }
  return (
    <div className="flex flex-col gap-5">
      {deleted && !person && <Notice tone="good">{say('account.deleted')}</Notice>}
      {person?.email ? <SignedIn email={person.email} /> : <SignedOut />}
      {person && (
        <Deletion key={person.id} isGuest={!person.email} onDone={() => setDeleted(true)} />
      )}
    </div>
  )
}

function SignedOut(): ReactNode {
  return (
    <Panel title={say('account.offer')}>
      <p className="text-muted">{say('account.offerMeans')}</p>
      <SignUpOrIn />
    </Panel>
  )
}

function SignedIn({ email }: { email: string }): ReactNode {
  const signOut = useMutation({ mutationFn: () => postAuth('sign-out') })
  return (
    <Panel title={say('account.signedIn')}>
      <p className="break-words text-muted">
        {rich('account.signedInMeans', {
          email: isolate(email),
          b: (words) => <b className="text-ink">{words}</b>,
        })}
      </p>
      <div className="mb-2 flex flex-wrap gap-3">
        <ButtonLink href="/boards" icon={LayoutGrid}>
          {say('account.boards')}
        </ButtonLink>
        <ButtonLink href={MY_SETS_PATH} icon={Library}>
          {setText.say('sets.title')}
        </ButtonLink>
        <ButtonLink href="/games" icon={History}>
          {frameText.say('frame.games')}
        </ButtonLink>
        <ButtonLink href="/teach" icon={Flag}>
          {setText.say('sets.races')}
        </ButtonLink>
        <Button icon={LogOut} busy={signOut.isPending} onClick={() => signOut.mutate()}>
          {say('account.signOut')}
        </Button>
      </div>
      {signOut.error && <Notice tone="error">{signOut.error.message}</Notice>}
      <Disclosure title={say('account.password')}>
        <PasswordForm />
      </Disclosure>
    </Panel>
  )
}
