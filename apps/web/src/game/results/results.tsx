import { TokenIcon } from '@ladders/board/react'
import { jumpKind } from '@ladders/engine'
import { type GameView, setupOf } from '@ladders/protocol'
import { isolate } from '@ladders/text'
import { clsx } from 'clsx'
import { Crown } from 'lucide-react'
import { type ReactNode, useEffect, useRef } from 'react'
import { Mascot } from '../../design/mascot.tsx'
import { resultsText } from '../../language/results-text.ts'
import { text } from '../../language/text.ts'
import { DiceMark } from './dice-mark.tsx'
import { Rematch } from './rematch.tsx'
import { ranksOf } from './statistics.ts'

const { say } = resultsText

/** Who won, everyone's place, and the way to play again. */
export function Results({
  view,
  onOpen,
}: {
  view: GameView
  onOpen: (code: string) => void
}): ReactNode {
  const { seats, state } = view
  const heading = useRef<HTMLHeadingElement>(null)
  const damaged = isDamaged(view)
  const winner = damaged ? undefined : state!.finishOrder[0]
  const { goal } = setupOf(view).board
  useEffect(() => heading.current!.focus({ preventScroll: true }), [])

  return (
    <section aria-label={say('results.title')} className="card flex flex-col overflow-hidden">
      <div className="sunburst flex flex-col items-center gap-1 px-4 pt-5 pb-4 text-center">
        {winner === undefined ? (
          <Mascot mood="dizzy" className="w-32" />
        ) : (
          <div className="flex origin-bottom animate-cheer flex-col items-center">
            <Crown aria-hidden className="-mb-2.5 size-9 rotate-6 fill-sun text-night" />
            <TokenIcon seat={winner} className="size-20" />
          </div>
        )}
        <h1 ref={heading} tabIndex={-1} className="max-w-full break-words text-4xl outline-none">
          {winner !== undefined
            ? say('results.wins', { name: isolate(seats[winner]!.name) })
            : damaged
              ? say('results.damaged')
              : say('results.noWinner')}
        </h1>
        <p className="mb-1 font-bold">{damaged ? say('results.damagedMeans') : endingOf(view)}</p>
        <DiceMark view={view} />
      </div>
      <div className="flex flex-col gap-3 border-t-2 p-4 sm:p-5">
        <Rematch view={view} onOpen={onOpen} />
        <ol hidden={damaged} aria-label={say('results.ranks')} className="divide-y">
          {ranksOf(state!, goal).map(({ seat, place, square }) => (
            <li key={seat} className="flex items-center gap-2.5 py-2 last:pb-0">
              <span
                className={clsx(
                  'grid size-7 shrink-0 place-items-center rounded-full font-display font-semibold',
                  seat === winner ? 'bg-sun text-night' : 'bg-well',
                )}
              >
                {text.number(place)}
              </span>
              <TokenIcon seat={seat} className="size-8 shrink-0" />
              <div className="min-w-0 grow leading-tight">
                <bdi className="block w-fit max-w-full truncate font-extrabold">
                  {seats[seat]!.name}
                </bdi>
                <span className="text-muted text-sm">{jumpCounts(view, seat)}</span>
              </div>
              <span className="shrink-0 font-bold text-sm">
                {square === goal ? say('results.home') : say('results.square', { square })}
              </span>
            </li>
          ))}
        </ol>
      </div>
    </section>
  )
}

/** An altered roll may replay, but the game then ends too soon or not at all. */
function isDamaged({ mismatch, status, state }: GameView): boolean {
  return mismatch !== null || (status === 'finished' && state!.seat !== null)
}

function endingOf({ status, turns, board }: GameView): string {
  if (status === 'stopped') return say('results.stopped')
  if (status === 'abandoned') return say('results.abandoned')
  return say('results.length', {
    board: isolate(text.boardName(board) ?? say('results.untitled')),
    rolls: turns.length,
  })
}

function jumpCounts({ turns }: GameView, seat: number): string {
  const kinds = turns.flatMap((turn) => (turn.seat === seat ? turn.jumps.map(jumpKind) : []))
  const counts = (['ladder', 'snake', 'portal'] as const).flatMap((kind) => {
    const count = kinds.filter((other) => other === kind).length
    return kind === 'portal' && count === 0 ? [] : text.say(`board.${kind}s`, { count })
  })
  return text.list(counts, 'list')
}
