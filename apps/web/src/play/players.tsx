import type { Seat } from '@ladders/api/games'
import type { GameState } from '@ladders/engine'
import { clsx } from 'clsx'
import type { ReactNode } from 'react'
import { TOKEN_LOOKS, TokenIcon } from '../board/token-icon.tsx'
import { chanceWords } from '../chances/words.ts'
import type { Snapshot } from '../live/live-game.ts'

const PLACES = ['1st', '2nd', '3rd', '4th', '5th', '6th']

interface PlayersProps {
  seats: readonly Seat[]
  state: GameState
  /** By seat. */
  chances: readonly number[] | undefined
  reactions: Snapshot['reactions']
}

/** Who is playing, where each stands, their chance to win, and whose turn it is. */
export function Players({ seats, state, chances, reactions }: PlayersProps): ReactNode {
  const crowded = seats.length > 2
  return (
    <ol
      aria-label="Players"
      className={clsx(
        'grid gap-1 roomy:gap-2',
        [2, 4].includes(seats.length) ? 'grid-cols-2' : 'grid-cols-3 roomy:beside:grid-cols-2',
      )}
    >
      {seats.map(({ id, name, mine }, seat) => {
        const chance = chances?.[seat]
        const reaction = reactions[seat]
        return (
          <li
            key={id}
            aria-current={seat === state.seat || undefined}
            className={clsx(
              'relative flex items-center rounded-2xl border-2 bg-card aria-[current]:border-sun-deep aria-[current]:bg-sun-soft roomy:gap-2 roomy:px-2.5 roomy:py-2 roomy:text-base',
              crowded ? 'gap-1 px-1 py-0.5 text-xs' : 'gap-1.5 px-2 py-1 text-sm',
            )}
          >
            <TokenIcon
              seat={seat}
              className={clsx('shrink-0 roomy:size-9', crowded ? 'size-6' : 'size-8')}
            />
            <div className="min-w-0 grow leading-[1.15]">
              <div className="flex gap-1 font-extrabold">
                <bdi className="truncate">{name}</bdi>
                {mine && (
                  <span className={clsx('font-semibold text-muted', crowded && 'max-sm:sr-only')}>
                    (you)
                  </span>
                )}
                <span className="sr-only">, {TOKEN_LOOKS[seat]!.name}, </span>
              </div>
              <div className="flex justify-between gap-1 whitespace-nowrap text-[0.9em] tabular-nums">
                <span className="truncate text-muted">{standingOf(seats[seat]!, seat, state)}</span>
                {chance !== undefined && (
                  <span className="font-extrabold" title="Chance to win">
                    {chanceWords(chance)}
                    <span className="sr-only"> chance to win</span>
                  </span>
                )}
              </div>
              <div
                className={clsx(
                  'my-0.5 h-1 overflow-hidden rounded-full bg-ink/10 roomy:h-1.5',
                  chance === undefined && 'invisible',
                )}
              >
                <div
                  className="h-full origin-left transition-transform duration-500"
                  style={{
                    transform: `scaleX(${chance ?? 0})`,
                    background: TOKEN_LOOKS[seat]!.colour,
                  }}
                />
              </div>
            </div>
            <span aria-live="polite" className="absolute top-1/2 left-4 z-10">
              {reaction && (
                <span
                  key={reaction.emoji}
                  className="card block animate-pop rounded-tl-sm p-1.5 text-3xl leading-none"
                >
                  <span className="sr-only">{name}: </span>
                  {reaction.emoji}
                </span>
              )}
            </span>
          </li>
        )
      })}
    </ol>
  )
}

function standingOf({ presence }: Seat, seat: number, state: GameState): string {
  const place = PLACES[state.finishOrder.indexOf(seat)]
  if (place) return `${place} place`
  if (presence !== 'here') return presence === 'left' ? 'Left' : 'Away'
  if (state.turnsToMiss[seat]! > 0) return 'Sits out'
  return state.squares[seat] === 0 ? 'Start' : `On ${state.squares[seat]}`
}
