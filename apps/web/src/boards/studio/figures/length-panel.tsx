import { type JumpFigures, SECONDS_PER_QUESTION, SECONDS_PER_ROLL } from '@ladders/analysis'
import { clsx } from 'clsx'
import { memo, type ReactNode } from 'react'
import { LengthChart } from '../../../analysis/charts/length-chart.tsx'
import { duration, signed } from '../../../analysis/charts/number-words.ts'
import { faultText } from '../../../language/fault-text.ts'
import { figure, percent } from '../../../language/formats.ts'
import { studioText } from '../../../language/studio-text.ts'
import { text } from '../../../language/text.ts'
import { type AssumedPlay, assumedPlay } from './assumptions.tsx'
import type { Figures } from './figures.ts'

const { say } = studioText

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
    const play = assumedPlay(rules, figures.accuracy)
    const toWin = Boolean(rules.choose) && wins?.length === 2
    return (
      <>
        <div>
          <h3 className="text-lg">{say('spread.title', play)}</h3>
          <LengthChart
            label={say('spread.chart', { median: length.median, longest: length.p99 })}
            curves={[
              { key: 'games', label: say('spread.games'), kind: 'area', shares: length.shares },
            ]}
            players={players}
            marks={[
              { x: length.median, label: say('spread.typical') },
              { x: length.p99, label: say('spread.longest') },
            ]}
          />
          <p className="text-muted text-sm">
            {say('spread.mean', {
              mean: figure(length.mean, 1),
              time: duration(length.mean, length),
              rollSeconds: SECONDS_PER_ROLL,
              questionSeconds: SECONDS_PER_QUESTION,
              asks: Boolean(rules.ask),
              exact: length.isExact,
            })}
          </p>
        </div>
        {wins && (
          <Seats
            wins={wins}
            title={say('spread.wins', { ...play, toWin, exact: figures.winsAreExact })}
          />
        )}
        {jumps && jumps.length > 0 && <JumpWorths {...{ jumps, play, onSelect }} />}
      </>
    )
  },
)

export function NoFigures(): ReactNode {
  return <p className="py-8 text-center text-muted">{say('spread.none')}</p>
}

function Seats({ wins, title }: { wins: readonly number[]; title: string }): ReactNode {
  return (
    <div>
      <h3 className="mb-1 text-lg">{title}</h3>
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
  play: AssumedPlay
  jumps: readonly JumpFigures[]
  onSelect: (square: number) => void
}): ReactNode {
  const most = Math.max(...jumps.map(({ addedRolls }) => Math.abs(addedRolls ?? 0))) || 1
  const sorted = jumps.toSorted((a, b) => (b.addedRolls ?? 0) - (a.addedRolls ?? 0))
  return (
    <table className="w-full text-sm tabular-nums">
      <caption className="mb-1 text-start">
        <h3 className="text-lg">{say('worth.title')}</h3>
        <span className="text-muted">{say('worth.about', play)}</span>
      </caption>
      <thead className="text-muted">
        <tr>
          <th className="text-start">{say('worth.jump')}</th>
          <th className="text-end">{say('worth.taken')}</th>
          <th className="text-end" colSpan={2}>
            {say('worth.added')}
          </th>
        </tr>
      </thead>
      <tbody>
        {sorted.map(({ from, to, hits, addedRolls, reason }) => (
          <tr key={from} className="border-t">
            <th scope="row" className="text-start">
              <button
                type="button"
                className="min-h-8 whitespace-nowrap hover:underline"
                onClick={() => onSelect(from)}
              >
                {say('worth.way', { up: to > from, from, to })}
              </button>
            </th>
            <td className="text-end">{say('worth.times', { times: figure(hits, 2) })}</td>
            <td className="w-1/4 ps-3 sm:w-2/5">
              {addedRolls === null ? (
                <span className="text-muted text-xs">
                  {reason?.code === 'trap' ? say('worth.trap') : reason && faultText.fault(reason)}
                </span>
              ) : (
                <div
                  className={clsx(
                    'h-3 min-w-0.5',
                    addedRolls > 0
                      ? 'ms-[50%] rounded-e-full bg-berry'
                      : 'ms-auto me-[50%] rounded-s-full bg-leaf',
                  )}
                  style={{ width: `${(Math.abs(addedRolls) / most) * 50}%` }}
                />
              )}
            </td>
            <td className="w-12 text-end font-extrabold">
              {addedRolls === null ? '–' : signed(addedRolls)}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}
