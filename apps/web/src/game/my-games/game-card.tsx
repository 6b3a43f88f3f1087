import { BoardView, TokenIcon } from '@ladders/board/react'
import { type GameListing, hasEnded } from '@ladders/protocol'
import { isolate } from '@ladders/text'
import { clsx } from 'clsx'
import type { ReactNode } from 'react'
import { dateOf } from '../../language/formats.ts'
import { resultsText } from '../../language/results-text.ts'
import { gamePath } from '../links.ts'
import { SeatTokens } from '../seat-tokens.tsx'

const { say } = resultsText

export function GameCard({ game }: { game: GameListing }): ReactNode {
  const { code, status, seats, winner, board } = game
  const ended = hasEnded(status)
  const when = dateOf(game.endedAt ?? game.createdAt, { dateStyle: 'medium' })
  return (
    <li>
      <a
        href={gamePath(code)}
        className="card pressable flex items-center gap-3 p-3 hover:border-edge"
      >
        <div aria-hidden className="size-16 shrink-0 sm:size-20">
          <BoardView board={board} detail="thumbnail" fit="contain" />
        </div>
        <div className="min-w-0 grow">
          <p className="truncate font-display font-semibold text-lg leading-tight">
            {ended && winner !== null
              ? say('games.won', { name: isolate(seats[winner]!.name) })
              : say('games.status', { status })}
          </p>
          <p className="flex flex-wrap gap-x-2 font-bold text-sm">
            <SeatTokens seats={seats}>
              {seats.map(({ name }, seat) => (
                <span key={name} className="flex min-w-0 items-center gap-0.5">
                  <TokenIcon seat={seat} className="size-4 shrink-0" />
                  <bdi className="truncate">{name}</bdi>
                </span>
              ))}
            </SeatTokens>
          </p>
          <p className="break-words text-muted text-sm">
            <bdi>{board.name ?? say('results.untitled')}</bdi> · {when}
          </p>
        </div>
        {status !== 'expired' && (
          <span
            className={clsx(
              'rounded-xl px-2.5 py-1.5 font-display font-medium text-sm',
              ended ? 'bg-well' : 'bg-sun text-night',
            )}
          >
            {ended ? say('games.replay') : say('games.resume')}
          </span>
        )}
      </a>
    </li>
  )
}
