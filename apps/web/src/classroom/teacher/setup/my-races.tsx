import { hasEnded } from '@ladders/protocol'
import { type RaceListing, raceMinutes } from '@ladders/protocol/race'
import { isolate } from '@ladders/text'
import { useInfiniteQuery } from '@tanstack/react-query'
import { ChartColumn, Presentation } from 'lucide-react'
import type { ReactNode } from 'react'
import { messageOf } from '../../../api/errors.ts'
import { trpc } from '../../../api/queries.tsx'
import { Button, ButtonLink } from '../../../design/button.tsx'
import { Badge, Notice } from '../../../design/notice.tsx'
import { teacherText } from '../../../language/teacher-text.ts'
import { projectorPath } from '../../links.ts'
import { GuestNotice } from '../account.tsx'
import { raceDate, raceName, reportPath } from '../races.ts'

const { say } = teacherText

function useMyRaces() {
  const query = useInfiniteQuery(
    trpc.races.mine.infiniteQueryOptions({}, { getNextPageParam: (page) => page.nextCursor }),
  )
  return { query, races: query.data?.pages.flatMap((page) => page.races) ?? [] }
}

/** The way back to a race that pupils are in, for a teacher whose laptop closed. */
export function RaceUnderWay(): ReactNode {
  const race = useMyRaces().races.find(({ status, pupils }) => !hasEnded(status) && pupils > 0)
  if (!race) return null
  const action = (
    <ButtonLink href={projectorPath(race.code)} tone="sun" size="small" icon={Presentation}>
      {say('teach.back')}
    </ButtonLink>
  )
  return (
    <Notice action={action} className="mb-5">
      {say('teach.underWay', { name: isolate(raceName(race)), status: race.status })}
    </Notice>
  )
}

/** The teacher's races, newest first. Before their first there is nothing to show. */
export function MyRaces(): ReactNode {
  const { query, races } = useMyRaces()
  if (races.length === 0 && !query.error) return null
  const retry = <Button onClick={() => query.refetch()}>{say('teach.retry')}</Button>
  return (
    <section aria-label={say('teach.myRaces')} className="mt-10 flex flex-col gap-3">
      <h2 className="text-2xl">{say('teach.myRaces')}</h2>
      <ul className="grid gap-3 md:grid-cols-2">
        {races.map((race) => (
          <RaceCard key={race.code} race={race} />
        ))}
      </ul>
      {query.error && (
        <Notice tone="error" action={retry}>
          {messageOf(query.error)}
        </Notice>
      )}
      {query.hasNextPage && (
        <Button busy={query.isFetchingNextPage} onClick={() => query.fetchNextPage()}>
          {say('teach.olderRaces')}
        </Button>
      )}
      <GuestNotice />
    </section>
  )
}

function RaceCard({ race }: { race: RaceListing }): ReactNode {
  const { code, status, pupils, reportDeleted } = race
  const minutes = raceMinutes(race)
  const ended = hasEnded(status)
  // One that never started may still hold names to delete.
  const hasReport = !reportDeleted && status !== 'lobby' && (status !== 'expired' || pupils > 0)
  return (
    <li className="card flex min-w-0 flex-wrap items-center gap-3 p-4">
      <div className="min-w-0 grow basis-48">
        <h3 dir="auto" className="truncate text-lg">
          {raceName(race)}
        </h3>
        <p className="text-muted text-sm">
          {say('teach.listing', { date: raceDate(race.createdAt), pupils, minutes })}
        </p>
        <Badge tone={ended ? undefined : 'good'}>
          {reportDeleted ? say('report.deleted') : say('teach.status', { status })}
        </Badge>
      </div>
      {!ended && (
        <ButtonLink href={projectorPath(code)} tone="sun" size="small" icon={Presentation}>
          {say('projector.title')}
        </ButtonLink>
      )}
      {hasReport && (
        <ButtonLink href={reportPath(code)} size="small" icon={ChartColumn}>
          {say('report.title')}
        </ButtonLink>
      )}
    </li>
  )
}
