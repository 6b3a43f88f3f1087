import type { GameSummary } from '@ladders/api/admin'
import { TokenIcon, TokenShapes } from '@ladders/board/react'
import { tokensOf } from '@ladders/protocol'
import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query'
import { Bot, Crown, School } from 'lucide-react'
import type { ReactNode } from 'react'
import { trpc } from '../../api/queries.tsx'
import { EmptyState } from '../../design/states.tsx'
import { spacedCode } from '../../game/links.ts'
import { reviewPath, TextLink } from '../links.tsx'
import { Loaded, More } from '../page.tsx'
import { CHOICES, counted, StatusBadge, timeWords } from '../words.tsx'
import type { Filter } from './filters.ts'

/** Each game opens at `turn`, if one is given. */
export function Results({ filter, turn }: { filter: Filter; turn?: number | null }): ReactNode {
  const query = useInfiniteQuery(
    trpc.admin.games.search.infiniteQueryOptions(filter, {
      getNextPageParam: ({ nextCursor }) => nextCursor,
      placeholderData: keepPreviousData,
    }),
  )
  return (
    <Loaded query={query}>
      {({ pages }) => {
        const games = pages.flatMap((page) => page.games)
        return (
          <>
            <p role="status" className="sr-only">
              {query.hasNextPage && 'The first '}
              {counted(games.length, 'game')}
            </p>
            {games.length === 0 ? (
              <EmptyState title="No game matches">
                Part of a name or the start of a code is enough.
              </EmptyState>
            ) : (
              <ul
                aria-label="Games"
                aria-busy={query.isPlaceholderData}
                className="card divide-y overflow-hidden"
              >
                {games.map((game) => (
                  <Row key={game.code} game={game} turn={turn} />
                ))}
              </ul>
            )}
            <More of={query} />
          </>
        )
      }}
    </Loaded>
  )
}

function Row({ game, turn }: { game: GameSummary; turn?: number | null }): ReactNode {
  return (
    <li className="relative grid grid-cols-[1fr_auto] items-center gap-x-4 gap-y-0.5 px-4 py-2.5 hover:bg-well lg:grid-cols-[7rem_6rem_1fr_29rem]">
      <TextLink href={reviewPath(game.code, turn)} className="link after:absolute after:inset-0">
        {spacedCode(game.code)}
      </TextLink>
      <span className="flex">
        <StatusBadge status={game.status} />
      </span>
      <p className="flex min-w-0 flex-wrap gap-x-3 font-bold max-lg:col-span-2">
        {game.pupils !== null && (
          <span className="flex items-center gap-1">
            <School aria-hidden className="size-4 shrink-0 text-muted" />
            Class race, {counted(game.pupils, 'pupil')}
          </span>
        )}
        <TokenShapes value={tokensOf(game.players)}>
          {game.players.map(({ name, bot }, seat) => (
            <span key={seat} className="flex min-w-0 items-center gap-1">
              <TokenIcon seat={seat} className="size-4 shrink-0" />
              <bdi className="truncate">{name}</bdi>
              {bot && <Bot role="img" aria-label="bot" className="size-4 shrink-0 text-muted" />}
              {seat === game.winner && (
                <Crown role="img" aria-label="won" className="size-4 shrink-0 text-sun-deep" />
              )}
            </span>
          ))}
        </TokenShapes>
      </p>
      <p className="grid grid-cols-[1fr_auto_auto] gap-x-3 text-muted text-sm tabular-nums max-lg:col-span-2 lg:grid-cols-[1fr_5.5rem_10rem]">
        <span className="truncate">
          <bdi>{game.boardName ?? 'Untitled board'}</bdi>
          {game.choose && ` · ${CHOICES[game.choose] ?? CHOICES.any}`}
        </span>
        <span className="text-right">{counted(game.rolls, 'roll')}</span>
        <span className="text-right">{timeWords(game.createdAt)}</span>
      </p>
    </li>
  )
}
