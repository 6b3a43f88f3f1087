import { type JumpFigures, SECONDS_PER_QUESTION, SECONDS_PER_ROLL } from '@ladders/analysis'
import { clsx } from 'clsx'
import { memo, type ReactNode } from 'react'
import { LengthChart } from '../../../analysis/charts/length-chart.tsx'
import { duration, figure, percent, signed } from '../../../analysis/charts/number-words.ts'
import { text } from '../../../language/text.ts'
import { withPlay } from './assumptions.tsx'
import type { Figures } from './figures.ts'

interface LengthPanelProps {
  figures: Figures | undefined
  players: number
  onSelect: (square: number) => void
}

/** The whole spread of lengths, each seat's chance, and what each jump is worth. */
export const LengthPanel: (props: LengthPanelProps) => ReactNode = memo(
  ({ figures, players, onSelect }) => {
    if (!figures?.length) return <NoFigures />
    const { length, wins, jumps, rules } = figures
    const play = withPlay(rules, figures.accuracy)
    const toWin = rules.choose && wins?.length === 2
    return (
      <>
        <div>
          <h3 className="text-lg">How long a game takes{play}</h3>
          <LengthChart
            label={`Half of games end within ${figure(length.median)} rolls, and 99 in 100 within ${figure(length.p99)}.`}
            curves={[{ key: 'games', label: 'Games', kind: 'area', shares: length.shares }]}
            players={players}
            marks={[
              { x: length.median, label: 'Typical' },
              { x: length.p99, label: '1 in 100' },
            ]}
          />
          <p className="text-muted text-sm">
            The average is {figure(length.mean, 1)} rolls, or {duration(length.mean, length)} at{' '}
            {SECONDS_PER_ROLL} seconds a roll
            {rules.ask && ` and ${SECONDS_PER_QUESTION} a question`}.{' '}
            {length.isExact
              ? 'These lengths are exact.'
              : 'Under these rules the lengths come from simulated games.'}
          </p>
        </div>
        {wins && (
          <Seats
            wins={wins}
            isExact={figures.winsAreExact}
            play={toWin ? ' when both play to win' : play}
          />
        )}
        {jumps && jumps.length > 0 && <JumpWorths {...{ jumps, play, onSelect }} />}
      </>
    )
  },
)

export function NoFigures(): ReactNode {
  return <p className="py-8 text-center text-muted">This shows once the board can be played.</p>
}

interface SeatsProps {
  wins: readonly number[]
  isExact: boolean
  play: string
}

function Seats({ wins, isExact, play }: SeatsProps): ReactNode {
  return (
    <div>
      <h3 className="mb-1 text-lg">
        Who wins{play}
        {!isExact && ', in simulated games'}
      </h3>
      <dl className="flex gap-1 text-center">
        {wins.map((chance, seat) => (
          <div
            key={text.say('place', { place: seat + 1 })}
            className="min-w-11 basis-0 rounded-xl bg-well py-1.5 first:bg-sun-soft"
            style={{ flexGrow: chance }}
          >
            <dt className="text-xs">{text.say('place', { place: seat + 1 })}</dt>
            <dd className="font-extrabold text-sm">{percent(chance)}</dd>
          </div>
        ))}
      </dl>
    </div>
  )
}

function JumpWorths({
  jumps,
  play,
  onSelect,
}: {
  play: string
  jumps: readonly JumpFigures[]
  onSelect: (square: number) => void
}): ReactNode {
  const most = Math.max(...jumps.map(({ addedRolls }) => Math.abs(addedRolls ?? 0))) || 1
  const sorted = jumps.toSorted((a, b) => (b.addedRolls ?? 0) - (a.addedRolls ?? 0))
  return (
    <table className="w-full text-sm tabular-nums">
      <caption className="mb-1 text-left">
        <h3 className="text-lg">What each jump adds or saves</h3>
        <span className="text-muted">For one player{play}, against the same board without it.</span>
      </caption>
      <thead className="text-left text-muted">
        <tr>
          <th>Jump</th>
          <th className="text-right">Taken</th>
          <th className="text-right" colSpan={2}>
            Rolls added
          </th>
        </tr>
      </thead>
      <tbody>
        {sorted.map(({ from, to, hits, addedRolls, reason }) => (
          <tr key={from} className="border-t">
            <th scope="row" className="text-left">
              <button
                type="button"
                className="min-h-8 whitespace-nowrap hover:underline"
                onClick={() => onSelect(from)}
              >
                {to > from ? 'Up' : 'Down'} {from} → {to}
              </button>
            </th>
            <td className="text-right">{figure(hits, 2)}×</td>
            <td className="w-1/4 pl-3 sm:w-2/5">
              {addedRolls === null ? (
                <span className="text-muted text-xs">
                  {reason?.code === 'trap' ? 'A trap without it' : reason && text.fault(reason)}
                </span>
              ) : (
                <div
                  className={clsx(
                    'h-3 min-w-0.5',
                    addedRolls > 0
                      ? 'ml-[50%] rounded-r-full bg-berry'
                      : 'mr-[50%] ml-auto rounded-l-full bg-leaf',
                  )}
                  style={{ width: `${(Math.abs(addedRolls) / most) * 50}%` }}
                />
              )}
            </td>
            <td className="w-12 text-right font-extrabold">
              {addedRolls === null ? '–' : signed(addedRolls)}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}
