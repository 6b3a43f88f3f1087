'use client'

import { type GameListing, hasEnded } from '@ladders/protocol'
import { useInfiniteQuery } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { messageOf } from '../../api/errors.ts'
import { trpc } from '../../api/queries.tsx'
import { Button, ButtonLink } from '../../design/button.tsx'
import { LoadingState } from '../../design/loading-state.tsx'
import { Notice } from '../../design/notice.tsx'
import { EmptyState, ErrorState } from '../../design/states.tsx'
import { resultsText } from '../../language/results-text.ts'
import { GameCard } from './game-card.tsx'

const { say } = resultsText

/** This person's games: those to resume, then those to replay. */
export function MyGames(): ReactNode {
  const query = useInfiniteQuery(
    trpc.games.mine.infiniteQueryOptions({}, { getNextPageParam: (page) => page.nextCursor }),
  )
  if (query.isPending) return <LoadingState />
  if (!query.data) return <ErrorState onRetry={query.refetch}>{messageOf(query.error)}</ErrorState>

  const games = query.data.pages.flatMap((page) => page.games)
  if (games.length === 0) {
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
      <GameList
        title={say('games.going')}
        games={games.filter(({ status }) => !hasEnded(status))}
      />
      <GameList title={say('games.over')} games={games.filter(({ status }) => hasEnded(status))} />
      {query.isFetchNextPageError && <Notice tone="error">{messageOf(query.error)}</Notice>}
      {query.hasNextPage && (
        <Button busy={query.isFetchingNextPage} onClick={() => query.fetchNextPage()}>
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
