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
import { accountText } from '../language/account-text.ts'
import { deviceText } from '../language/device-text.ts'
import { frameText } from '../language/frame-text.ts'

const { say, rich } = accountText

export function PrivacyPage(): ReactNode {
  const intro = say('privacy.intro')
  return (
    <Queries>
      <PageShell width="narrow" title={frameText.say('frame.privacy')} intro={intro}>
        <WhatIsKept />
      </PageShell>
    </Queries>
  )
}

function WhatIsKept(): ReactNode {
  const { data, error, refetch } = useQuery(trpc.server.privacy.queryOptions())
  if (!data) {
    return error ? <ErrorState onRetry={refetch}>{messageOf(error)}</ErrorState> : <LoadingState />
  }
  const { contact, keepGamesDays, keepLobbiesDays, keepGuestsDays } = data
  return (
    <div className="flex flex-col gap-5">
      <Panel title={say('privacy.kept')}>
        <dl className="flex flex-col gap-3">
          <Kept what={say('privacy.games')}>
            {say('privacy.gamesKept')}{' '}
            {keepGamesDays === null
              ? say('privacy.gamesStay')
              : say('privacy.gamesGo', { days: keepGamesDays })}{' '}
            {say('privacy.lobbiesGo', { days: keepLobbiesDays })}
          </Kept>
          <Kept what={say('privacy.races')}>
            {say('privacy.racesKept', { days: RACE_LIMITS.nameDays })}
          </Kept>
          <Kept what={say('privacy.boards')}>{say('privacy.boardsKept')}</Kept>
          <Kept what={say('privacy.questions')}>{say('privacy.questionsKept')}</Kept>
          <Kept what={say('privacy.you')}>{say('privacy.youKept', { days: keepGuestsDays })}</Kept>
          <Kept what={say('privacy.browser')}>{say('privacy.browserKept')}</Kept>
          <Kept what={deviceText.say('device.privacyTitle')}>
            {deviceText.say('device.privacy')}
          </Kept>
        </dl>
      </Panel>
      <Panel title={say('privacy.deleting')}>
        <p>
          {rich('privacy.deletingMeans', {
            link: (words) => (
              <a href="/account" className="link">
                {words}
              </a>
            ),
          })}
        </p>
      </Panel>
      <Panel title={say('privacy.contact')}>
        <p dir="auto" className="break-words">
          {contact ?? say('privacy.noContact')}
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
