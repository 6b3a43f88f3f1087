'use client'

import { type GameListing, hasEnded } from '@ladders/protocol'
import { useInfiniteQuery, useQuery } from '@tanstack/react-query'
import { type ReactNode, useEffect, useState } from 'react'
import { messageOf, refusalOf } from '../../api/errors.ts'
import { trpc } from '../../api/queries.tsx'
import { useOfflineState } from '../../browser/loading/build.ts'
import { useDelay } from '../../browser/use-delay.ts'
import { Button, ButtonLink } from '../../design/button.tsx'
import { LoadingState } from '../../design/loading-state.tsx'
import { Notice } from '../../design/notice.tsx'
import { EmptyState, ErrorState } from '../../design/states.tsx'
import { deviceText } from '../../language/device-text.ts'
import { frameText } from '../../language/frame-text.ts'
import { resultsText } from '../../language/results-text.ts'
import { listDeviceGames, onGamesChange } from '../device/owned-games.ts'
import { GameCard } from './game-card.tsx'
import { mergeGames } from './order.ts'

const { say } = resultsText

/** How many more of the device's games each page adds. */
const DEVICE_PAGE = 20

/** The device's games wait this long for the server's, so that the list seldom shifts under a finger. */
const SERVER_WAIT_MS = 600

/** This person's games, on the server and on this device: those to resume, then those to replay. */
export function MyGames(): ReactNode {
  const query = useInfiniteQuery(
    trpc.games.mine.infiniteQueryOptions({}, { getNextPageParam: (page) => page.nextCursor }),
  )
  const device = useQuery({ queryKey: ['device-games'], queryFn: listDeviceGames })
  const { refetch } = device
  useEffect(() => onGamesChange(() => void refetch()), [refetch])
  const [most, setMost] = useState(DEVICE_PAGE)
  const [isLate, setLate] = useState(false)
  useDelay(query.isPending ? 'server' : null, SERVER_WAIT_MS, () => setLate(true))
  // The usual cause needs no telling, and would push the games off a small screen.
  const isAway = useOfflineState() === 'away'

  const own = device.data ?? []
  // A browser that allows no storage has no games to miss.
  const ownError = refusalOf(device.error)?.code !== 'device.forbidden' && device.error
  if (device.isPending || (query.isPending && !(isLate && own.length > 0))) return <LoadingState />
  const retry = <Button onClick={() => query.refetch()}>{frameText.say('frame.retry')}</Button>
  if (!query.data && own.length === 0 && !ownError) {
    if (refusalOf(query.error)) {
      return <ErrorState onRetry={query.refetch}>{messageOf(query.error)}</ErrorState>
    }
    const actions = (
      <>
        <ButtonLink href="/" tone="sun">
          {frameText.say('frame.play')}
        </ButtonLink>
        {retry}
      </>
    )
    return (
      <EmptyState title={deviceText.say('device.none')} action={actions}>
        {deviceText.say('device.noneMeans')}
      </EmptyState>
    )
  }

  const pages = query.data?.pages ?? []
  const server = { games: pages.flatMap((page) => page.games), hasMore: query.hasNextPage }
  const { games, hasMore } = mergeGames(server, own, most)
  function showMore(): void {
    setMost(most + DEVICE_PAGE)
    if (query.hasNextPage) void query.fetchNextPage()
  }

  if (games.length === 0 && !ownError) {
    const play = (
      <ButtonLink href="/" tone="sun">
        {say('games.first')}
      </ButtonLink>
    )
    return (
      <EmptyState title={say('games.none')} action={play}>
        {say('games.noneMeans')}
      </EmptyState>
    )
  }
  return (
    <div className="flex flex-col gap-6">
      {ownError && <Notice tone="error">{messageOf(ownError)}</Notice>}
      {!query.data && query.error && (
        <Notice tone="warning" action={retry}>
          {deviceText.say('device.othersMissing', { why: isAway ? '' : messageOf(query.error) })}
        </Notice>
      )}
      <GameList
        title={say('games.going')}
        games={games.filter(({ status }) => !hasEnded(status))}
      />
      <GameList title={say('games.over')} games={games.filter(({ status }) => hasEnded(status))} />
      {query.isFetchNextPageError && <Notice tone="error">{messageOf(query.error)}</Notice>}
      {query.isPending && <LoadingState />}
      {hasMore && (
        <Button busy={query.isFetchingNextPage} onClick={showMore}>
          {say('games.older')}
        </Button>
      )}
    </div>
  )
}

function GameList({ title, games }: { title: string; games: readonly GameListing[] }): ReactNode {
  if (games.length === 0) return null
  return (
    <section aria-label={title}>
      <h2 className="mb-2 text-muted text-xl">{title}</h2>
      <ul className="flex flex-col gap-3">
        {games.map((game) => (
          <GameCard key={game.code} game={game} />
        ))}
      </ul>
    </section>
  )
}
