import type { Simulation } from '@ladders/analysis'
import { Dices, Square } from 'lucide-react'
import { Progress } from 'radix-ui'
import { memo, type ReactNode } from 'react'
import { type Curve, LengthChart } from '../../../analysis/charts/length-chart.tsx'
import { duration } from '../../../analysis/charts/number-words.ts'
import { ignoreSecondTap } from '../../../browser/second-tap.ts'
import { Button } from '../../../design/button.tsx'
import { Notice } from '../../../design/notice.tsx'
import { faultText } from '../../../language/fault-text.ts'
import { figure, percent } from '../../../language/formats.ts'
import { studioText } from '../../../language/studio-text.ts'
import { assumedPlay } from './assumptions.tsx'
import type { Figures, Length } from './figures.ts'
import { Stat } from './headline.tsx'
import { NoFigures } from './length-panel.tsx'
import { GAMES, type Simulator } from './use-simulation.ts'

const { say } = studioText

interface SimulatePanelProps {
  simulator: Simulator
  figures: Figures | undefined
  players: number
}

/** Ten million real games, drawn over the worked-out curve as they come in. */
export const SimulatePanel: (props: SimulatePanelProps) => ReactNode = memo(
  ({ simulator: { run, start, cancel }, figures, players }) => {
    if (!figures?.length || figures.problem) return <NoFigures />
    const { length, rules } = figures
    const isRunning = run !== undefined && !run.end
    const curves: Curve[] = [
      {
        key: 'exact',
        label: length.isExact ? say('simulate.exact') : say('simulate.estimate'),
        kind: 'area',
        shares: length.shares,
      },
    ]
    if (run?.played) {
      const shares = run.histogram.slice(0, length.shares.length).map((games) => games / run.played)
      const label = say('simulate.games', { count: run.played })
      curves.push({
        key: 'played',
        label,
        kind: 'line',
        dashed: true,
        colour: 'var(--color-ink)',
        shares,
      })
    }
    return (
      <>
        <p className="text-muted">
          {say('simulate.about', {
            ...assumedPlay(rules, figures.accuracy),
            duel: Boolean(rules.choose) && players === 2,
          })}
        </p>
        <Button
          tone={isRunning ? 'plain' : 'primary'}
          icon={isRunning ? Square : Dices}
          onClick={() => {
            ignoreSecondTap()
            if (isRunning) cancel()
            else start()
          }}
        >
          {isRunning ? say('simulate.cancel') : say('simulate.start')}
        </Button>
        <Progress.Root
          aria-label={say('simulate.progress')}
          value={run?.played ?? 0}
          max={GAMES}
          className="h-3 overflow-hidden rounded-full bg-well"
        >
          <Progress.Indicator
            className="h-full rounded-full bg-leaf transition-[width]"
            style={{ width: `${((run?.played ?? 0) / GAMES) * 100}%` }}
          />
        </Progress.Root>
        <LengthChart label={say('simulate.chart')} curves={curves} players={players} />
        {run?.end &&
          ('message' in run.end ? (
            <Notice>{faultText.fault(run.end)}</Notice>
          ) : (
            <Findings {...run.end} length={length} />
          ))}
      </>
    )
  },
)

function Findings({
  simulation,
  seconds,
  length,
}: {
  simulation: Simulation
  seconds: number
  length: Length
}): ReactNode {
  const { games, totalRolls, meanRolls, meanInterval, longest, wins } = simulation
  return (
    <>
      <dl className="grid grid-cols-2 gap-3 sm:grid-cols-3">
        <Stat name={say('simulate.mean')} value={figure(meanRolls, 2)}>
          {say('simulate.margin', {
            margin: figure(meanInterval![1] - meanRolls, 2),
            exact: length.isExact,
            mean: figure(length.mean, 2),
          })}
        </Stat>
        <Stat name={say('simulate.longest')} value={duration(longest, length)}>
          {say('stat.rolls', { count: longest })}
        </Stat>
        <Stat name={say('simulate.firstWon')} value={percent(wins[0]! / games)}>
          {say('simulate.games', { count: wins[0]! })}
        </Stat>
      </dl>
      <Notice tone="good">
        {say('simulate.done', { games, rolls: totalRolls, seconds: figure(seconds, 1) })}
      </Notice>
    </>
  )
}
