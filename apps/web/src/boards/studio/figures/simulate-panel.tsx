import type { Simulation } from '@ladders/analysis'
import { Dices, Square } from 'lucide-react'
import { Progress } from 'radix-ui'
import { memo, type ReactNode } from 'react'
import { type Curve, LengthChart } from '../../../analysis/charts/length-chart.tsx'
import { duration, figure, percent } from '../../../analysis/charts/number-words.ts'
import { ignoreSecondTap } from '../../../browser/second-tap.ts'
import { Button } from '../../../design/button.tsx'
import { Notice } from '../../../design/notice.tsx'
import { text } from '../../../language/text.ts'
import { withPlay } from './assumptions.tsx'
import type { Figures, Length } from './figures.ts'
import { Stat } from './headline.tsx'
import { NoFigures } from './length-panel.tsx'
import { GAMES, type Simulator } from './use-simulation.ts'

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
        label: length.isExact ? 'Exact' : 'First estimate',
        kind: 'area',
        shares: length.shares,
      },
    ]
    if (run?.played) {
      const shares = run.histogram.slice(0, length.shares.length).map((games) => games / run.played)
      const label = `${figure(run.played)} games`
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
          Play ten million games in this browser, roll by roll{withPlay(rules, figures.accuracy)},
          and see them settle on the curve.
          {rules.choose &&
            players === 2 &&
            ' These players take no notice of who is ahead, so the first seat’s wins can differ from its chance when both play to win.'}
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
          value={run?.played ?? 0}
          max={GAMES}
          className="h-3 overflow-hidden rounded-full bg-well"
        >
          <Progress.Indicator
            className="h-full rounded-full bg-leaf transition-[width]"
            style={{ width: `${((run?.played ?? 0) / GAMES) * 100}%` }}
          />
        </Progress.Root>
        <LengthChart
          label="Lengths of simulated games, over the worked-out curve"
          curves={curves}
          players={players}
        />
        {run?.end &&
          ('message' in run.end ? (
            <Notice>{text.fault(run.end)}</Notice>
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
        <Stat name="Average rolls" value={figure(meanRolls, 2)}>
          ± {figure(meanInterval![1] - meanRolls, 2)}
          {length.isExact && `; exactly ${figure(length.mean, 2)}`}
        </Stat>
        <Stat name="Longest game" value={duration(longest, length)}>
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
