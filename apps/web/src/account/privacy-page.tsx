'use client'

import { RACE_LIMITS } from '@ladders/protocol/race'
import { useQuery } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { messageOf } from '../api/errors.ts'
import { Queries, trpc } from '../api/queries.tsx'
import { LoadingState } from '../design/loading-state.tsx'
import { Panel } from '../design/panel.tsx'
import { PageShell } from '../design/shell/page-shell.tsx'
import { ErrorState } from '../design/states.tsx'

export function PrivacyPage(): ReactNode {
  const intro = 'No adverts, no tracking and no chat. Nothing is sent to any other site.'
  return (
    <Queries>
      <PageShell width="narrow" title="Privacy" intro={intro}>
        <WhatIsKept />
      </PageShell>
    </Queries>
  )
}

function days(count: number): string {
  return count === 1 ? '1 day' : `${count} days`
}

function WhatIsKept(): ReactNode {
  const { data, error, refetch } = useQuery(trpc.server.privacy.queryOptions())
  if (!data) {
    return error ? <ErrorState onRetry={refetch}>{messageOf(error)}</ErrorState> : <LoadingState />
  }
  const { contact, keepGamesDays, keepLobbiesDays, keepGuestsDays } = data
  return (
    <div className="flex flex-col gap-5">
      <Panel title="What is kept">
        <dl className="flex flex-col gap-3">
          <Kept what="Games">
            The name that you play under, and each roll, choice and answer with its time. A made-up
            name is fine. Anyone with a game’s link can see it, and so can this server’s admins.{' '}
            {keepGamesDays === null
              ? 'Games are kept with no time limit.'
              : `A game is deleted ${days(keepGamesDays)} after it ends.`}{' '}
            One that never started is deleted {days(keepLobbiesDays)} after its lobby closes.
          </Kept>
          <Kept what="Class races">
            A pupil’s name, and each of their rolls and answers. Only their teacher and this
            server’s admins see those; anyone with the race’s code sees only where the tokens are.
            Pupils’ names and what they answered are erased {days(RACE_LIMITS.nameDays)} after the
            race ends, or sooner if the teacher deletes its report or their own account.
          </Kept>
          <Kept what="Boards">
            Those that you save, until you delete them. Anyone with a board’s link can see it, and
            so can admins. A game keeps its own copy of its board.
          </Kept>
          <Kept what="Questions">
            The sets that you save, until you delete them. Only you and admins can see a set, unless
            you share its link. A game keeps its own copy of its questions.
          </Kept>
          <Kept what="Who you are">
            A guest is a random number, forgotten after {days(keepGuestsDays)} away if they have no
            game, board or questions. An account has an email address, a name and a scrambled
            password, and only admins see the address. Ladders does not store network addresses.
          </Kept>
          <Kept what="In this browser">
            One cookie that keeps you signed in for a year after your last visit, your name and
            settings, the board and questions that you are working on, and what is needed to check
            your games’ dice.
          </Kept>
        </dl>
      </Panel>
      <Panel title="Deleting it">
        <p>
          You can{' '}
          <a href="/account" className="link">
            delete your account or guest identity
          </a>{' '}
          at any time. Your boards and questions go, and your name and answers are taken out of
          every game. The rolls stay, as they are the other players’ game too. Backups made before
          then are not changed.
        </p>
      </Panel>
      <Panel title="Who to ask">
        <p dir="auto" className="break-words">
          {contact ??
            'Whoever runs this server has given no contact. Ask the person who invited you.'}
        </p>
      </Panel>
    </div>
  )
}

function Kept({ what, children }: { what: string; children: ReactNode }): ReactNode {
  return (
    <div>
      <dt className="font-extrabold">{what}</dt>
      <dd className="text-muted">{children}</dd>
    </div>
  )
}
