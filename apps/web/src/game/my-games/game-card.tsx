import { BoardView, TokenIcon } from '@ladders/board/react'
import type { GameStatus } from '@ladders/protocol'
import { type GameListing, hasEnded } from '@ladders/protocol'
import { isolate } from '@ladders/text'
import { clsx } from 'clsx'
import type { ReactNode } from 'react'
import { gamePath } from '../links.ts'

const STATUS_WORDS: Readonly<Record<GameStatus, string>> = {
  lobby: 'Waiting to start',
  starting: 'Starting',
  playing: 'In play',
  paused: 'Paused',
  finished: 'Finished',
  stopped: 'Stopped by an admin',
  abandoned: 'Never finished',
  expired: 'Never started',
}

export function GameCard({ game }: { game: GameListing }): ReactNode {
  const { code, status, seats, winner, board } = game
  const ended = hasEnded(status)
  const when = new Date(game.endedAt ?? game.createdAt).toLocaleDateString(undefined, {
    dateStyle: 'medium',
  })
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
              ? `${isolate(seats[winner]!.name)} won`
              : STATUS_WORDS[status]}
          </p>
          <p className="flex flex-wrap gap-x-2 font-bold text-sm">
            {seats.map(({ name }, seat) => (
              <span key={name} className="flex min-w-0 items-center gap-0.5">
                <TokenIcon seat={seat} className="size-4 shrink-0" />
                <bdi className="truncate">{name}</bdi>
              </span>
            ))}
          </p>
          <p className="break-words text-muted text-sm">
            <bdi>{board.name ?? 'Untitled board'}</bdi> · {when}
          </p>
        </div>
        {status !== 'expired' && (
          <span
            className={clsx(
              'rounded-xl px-2.5 py-1.5 font-display font-medium text-sm',
              ended ? 'bg-well' : 'bg-sun text-night',
            )}
          >
            {ended ? 'Replay' : 'Resume'}
          </span>
        )}
      </a>
    </li>
  )
}
