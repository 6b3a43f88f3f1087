import type { Simulation } from '@ladders/analysis'
import { Dices, Square } from 'lucide-react'
import { Progress } from 'radix-ui'
import { memo, type ReactNode } from 'react'
import { Button } from '../../design/button.tsx'
import { Notice } from '../../design/notice.tsx'
import { ignoreSecondTap } from '../../device/second-tap.ts'
import { Stat } from './headline.tsx'
import type { Insight, Length } from './insight.ts'
import { type Curve, LengthChart } from './length-chart.tsx'
import { NoFigures } from './length-panel.tsx'
import { GAMES, type Simulator } from './use-simulation.ts'
import { duration, figure, percent } from './words.ts'

interface SimulatePanelProps {
  simulator: Simulator
  insight: Insight | undefined
  players: number
}

/** Ten million real games, drawn over the worked-out curve as they come in. */
export const SimulatePanel: (props: SimulatePanelProps) => ReactNode = memo(
  ({ simulator: { trial, start, cancel }, insight, players }) => {
    if (!insight?.length || insight.problem) return <NoFigures />
    const { length } = insight
    const isRunning = trial !== undefined && !trial.end
    const curves: Curve[] = [
      {
        key: 'exact',
        label: length.isExact ? 'Exact' : 'First estimate',
        kind: 'area',
        shares: length.shares,
      },
    ]
    if (trial?.played) {
      const shares = trial.histogram
        .slice(0, length.shares.length)
        .map((games) => games / trial.played)
      const label = `${figure(trial.played)} games`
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
          Play ten million games in this browser, roll by roll, and see them settle on the curve.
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
          {isRunning ? 'Cancel' : 'Simulate 10 million games'}
        </Button>
        <Progress.Root
          aria-label="Games played"
          value={trial?.played ?? 0}
          max={GAMES}
          className="h-3 overflow-hidden rounded-full bg-well"
        >
          <Progress.Indicator
            className="h-full rounded-full bg-leaf transition-[width]"
            style={{ width: `${((trial?.played ?? 0) / GAMES) * 100}%` }}
          />
        </Progress.Root>
        <LengthChart
          label="Lengths of simulated games, over the worked-out curve"
          curves={curves}
          players={players}
        />
        {trial?.end &&
          ('message' in trial.end ? (
            <Notice>{trial.end.message}</Notice>
          ) : (
            <Findings {...trial.end} length={length} />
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
        <Stat name="Average rolls" value={figure(meanRolls, 2)}>
          ± {figure(meanInterval![1] - meanRolls, 2)}
          {length.isExact && `; exactly ${figure(length.mean, 2)}`}
        </Stat>
        <Stat name="Longest game" value={duration(longest)}>
          {figure(longest)} rolls
        </Stat>
        <Stat name="First seat won" value={percent(wins[0]! / games)}>
          {figure(wins[0]!)} games
        </Stat>
      </dl>
      <Notice tone="good">
        Played {figure(games)} games, {figure(totalRolls)} rolls, in {figure(seconds, 1)} s.
      </Notice>
    </>
  )
}
