import { tokenName } from '@ladders/board'
import { TokenIcon, useTokenLook } from '@ladders/board/react'
import type { GameState } from '@ladders/engine'
import type { Seat } from '@ladders/protocol'
import { clsx } from 'clsx'
import type { ReactNode } from 'react'
import { chanceWords } from '../../analysis/chances/chances.ts'
import { playText } from '../../language/play-text.ts'
import { text } from '../../language/text.ts'
import type { Snapshot } from '../client.ts'

const { say } = playText

interface PlayersProps {
  seats: readonly Seat[]
  /** The game has choices, so a bot's level matters. */
  withLevels: boolean
  state: GameState
  /** By seat. */
  chances: readonly number[] | undefined
  /** The chances are simulated. */
  estimated: boolean
  reactions: Snapshot['reactions']
}

/** Who is playing, where each stands, their chance to win, and whose turn it is. */
export function Players({
  seats,
  withLevels,
  state,
  chances,
  estimated,
  reactions,
}: PlayersProps): ReactNode {
  const lookOf = useTokenLook()
  const crowded = seats.length > 2
  // In a narrow card, what stands under the name runs under the token too.
  const below = crowded ? 'col-span-2 roomy:col-span-1' : 'short:col-span-2'
  const allMine = seats.every(({ mine }) => mine)
  return (
    <ol
      aria-label={say('play.players')}
      className={clsx(
        'grid gap-1 roomy:gap-2',
        [2, 4].includes(seats.length) ? 'grid-cols-2' : crowded && 'beside:grid-cols-2 grid-cols-3',
      )}
    >
      {seats.map(({ id, name, mine, level }, seat) => {
        const chance = chances?.[seat]
        const reaction = reactions[seat]
        return (
          <li
            key={id}
            aria-current={seat === state.seat || undefined}
            className={clsx(
              'relative grid grid-cols-[auto_minmax(0,1fr)] content-center items-center gap-x-1 border-2 bg-card leading-[1.15] aria-[current]:border-sun-deep aria-[current]:bg-sun-soft roomy:min-h-16 roomy:gap-x-2 roomy:rounded-2xl roomy:px-2.5 roomy:text-base',
              crowded
                ? 'min-h-10.5 rounded-xl px-1 text-xs short:min-h-9'
                : 'min-h-12.5 rounded-2xl px-2 text-sm',
            )}
          >
            <TokenIcon
              seat={seat}
              className={clsx(
                'roomy:row-span-3 roomy:size-9',
                crowded ? 'size-4' : 'row-span-3 size-8 short:row-span-1 short:size-5',
              )}
            />
            <div className="flex items-center gap-1 font-extrabold">
              <bdi className="truncate">{name}</bdi>
              {mine && !allMine && (
                <span
                  className={clsx(
                    'rounded-full bg-ink px-1 text-paper text-xs leading-3.5',
                    // On a phone it stands on the card's edge, and leaves the line to the name.
                    !crowded && 'end-2.5 -top-2 max-sm:absolute short:absolute',
                  )}
                >
                  {say('play.you')}
                </span>
              )}
              {withLevels && level && (
                <span
                  className={clsx(
                    'rounded-full bg-ink/10 px-1 text-xs leading-3.5 short:sr-only',
                    crowded && 'sr-only',
                  )}
                >
                  {text.say('bot.level', { level })}
                </span>
              )}
              <span className="sr-only">, {tokenName(lookOf(seat))}, </span>
            </div>
            <div
              className={clsx(
                'flex flex-wrap justify-between gap-x-1 whitespace-nowrap tabular-nums',
                below,
              )}
            >
              <span className="text-muted">{positionWords(seats[seat]!, seat, state)}</span>
              {chance !== undefined && (
                <span className="font-extrabold" title={say('play.chanceTitle', { estimated })}>
                  {estimated && '≈'}
                  {chanceWords(chance)}
                  <span className="sr-only"> {say('play.chance', { estimated })}</span>
                </span>
              )}
            </div>
            <div
              className={clsx(
                'h-1 overflow-hidden rounded-full bg-ink/10 roomy:mt-0.5 roomy:h-1.5 short:h-0.5',
                below,
                chance === undefined && 'hidden',
              )}
            >
              <div
                className="h-full origin-left transition-transform duration-500 rtl:origin-right"
                style={{
                  transform: `scaleX(${chance ?? 0})`,
                  background: lookOf(seat).colour,
                }}
              />
            </div>
            <span aria-live="polite" className="absolute top-1/2 start-4 z-10">
              {reaction && (
                <span
                  key={reaction.emoji}
                  className="card block animate-pop rounded-ss-sm p-1.5 text-3xl leading-none"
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

function positionWords({ presence }: Seat, seat: number, state: GameState): string {
  const place = state.finishOrder.indexOf(seat) + 1
  if (place > 0) return say('play.place', { place })
  if (presence !== 'here') return presence === 'left' ? say('play.left') : say('play.away')
  if (state.turnsToMiss[seat]! > 0) return say('play.sitsOut')
  return say('play.square', { square: state.squares[seat]! })
}
