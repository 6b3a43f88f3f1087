import { TokenIcon, useTokenLook } from '@ladders/board/react'
import type { GameState } from '@ladders/engine'
import { ACCURACY, type GameView } from '@ladders/protocol'
import { isolate, type TurnContext } from '@ladders/text'
import { Zap } from 'lucide-react'
import { memo, type ReactNode, useMemo } from 'react'
import { chanceWords, useChancesOf } from '../../analysis/chances/chances.ts'
import { Chart } from '../../analysis/charts/chart.tsx'
import { Button } from '../../design/button.tsx'
import { LoadingState } from '../../design/loading-state.tsx'
import { Panel } from '../../design/panel.tsx'
import { resultsText } from '../../language/results-text.ts'
import { text } from '../../language/text.ts'
import { turningPoint } from './statistics.ts'

const { say, rich } = resultsText

const DASHED_FROM_SEAT = 3

interface ChancesPanelProps {
  view: GameView
  states: readonly GameState[]
  context: TurnContext
  /** Shows the replay after a number of rolls. */
  onSeek: (position: number) => void
}

/** Each player's chance to win after every roll, with the roll that turned the game. */
export const ChancesPanel = memo(function ChancesPanel({
  view,
  states,
  context,
  onSeek,
}: ChancesPanelProps): ReactNode {
  const lookOf = useTokenLook()
  const { seats, turns } = view
  const untilWon = useMemo(() => {
    const won = states.findIndex(({ finishOrder }) => finishOrder.length > 0)
    return won < 0 ? states : states.slice(0, won + 1)
  }, [states])
  const figures = useChancesOf(view, untilWon)
  if (!figures) {
    return (
      <Panel title={say('results.chances')}>
        {figures === null ? (
          <p className="text-muted">{say('results.chancesNone')}</p>
        ) : (
          <LoadingState label={say('results.chancesWorking')} />
        )}
      </Panel>
    )
  }

  const { chances, exact } = figures
  const winner = view.state!.finishOrder[0]
  const point = winner === undefined ? undefined : turningPoint(chances, winner)
  return (
    <Panel
      title={say('results.chances')}
      aside={
        !exact && <span className="text-muted text-sm">{say('results.chancesEstimated')}</span>
      }
    >
      <Chart
        label={say('results.chancesChart')}
        rows={chances.map((bySeat, roll) => ({ roll, ...bySeat }))}
        x="roll"
        xLabel={say('results.rollAxis')}
        yMax={1}
        formatY={chanceWords}
        series={seats.map(({ name }, seat) => ({
          key: String(seat),
          label: name,
          kind: 'line',
          colour: lookOf(seat).colour,
          dashed: seat >= DASHED_FROM_SEAT,
          icon: <TokenIcon seat={seat} className="size-5 shrink-0" />,
        }))}
        marks={point && [{ x: point.index + 1, label: say('results.turningPoint') }]}
        onPick={onSeek}
      />
      {view.rules.ask && (
        <p className="text-muted text-sm">
          {text.say('chances.accuracy', { percent: 100 * ACCURACY.usual })}
        </p>
      )}
      {point && (
        <div className="flex flex-col items-start gap-2 rounded-2xl bg-sun-soft p-3.5">
          <p className="leading-snug">
            {rich('results.turned', {
              roll: point.index + 1,
              turn: text.turn(turns[point.index]!, context),
              name: isolate(seats[winner!]!.name),
              before: chanceWords(point.before),
              after: chanceWords(point.after),
              b: (words) => <b className="font-extrabold">{words}</b>,
            })}
          </p>
          <Button size="small" icon={Zap} onClick={() => onSeek(point.index + 1)}>
            {say('results.seeIt')}
          </Button>
        </div>
      )}
    </Panel>
  )
})
