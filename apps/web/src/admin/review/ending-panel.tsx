import { type LengthDistribution, shareShorterThan } from '@ladders/analysis'
import type { GameView } from '@ladders/api/games'
import { type ReactNode, useMemo } from 'react'
import { Fold } from '../../design/fold.tsx'
import { Panel } from '../../design/panel.tsx'
import { LengthChart } from '../../studio/insight/length-chart.tsx'
import { ExpectedLength, visibleShares } from '../expected-length.tsx'
import { counted, shareWords } from '../words.ts'
import { delaysOf, endingOf } from './ending.ts'

export function EndingPanel({ view }: { view: GameView }): ReactNode {
  const { board, rules, seats, turns } = view
  return (
    <Panel title="Did it end?">
      <p>{endingOf(view)}</p>
      {turns.length > 0 && (
        <ExpectedLength board={board} rules={rules} players={seats.length}>
          {(length) => <Comparison view={view} length={length} />}
        </ExpectedLength>
      )}
    </Panel>
  )
}

function Comparison({ view, length }: { view: GameView; length: LengthDistribution }): ReactNode {
  const rolls = view.turns.length
  const players = view.seats.length
  const isFinished = view.status === 'finished'
  // A game that has not finished would take at least one more roll.
  const share = shareShorterThan(length, isFinished ? rolls : rolls + 1)
  const usual = `Half of them take up to ${counted(length.median, 'roll')}, and 1 in 100 takes over ${length.p99}.`
  const shares = useMemo(() => visibleShares(length, rolls), [length, rolls])
  return (
    <>
      <p>
        <b className="font-extrabold">
          {isFinished ? 'Longer' : 'So far, longer'} than {shareWords(share)} of games with this
          board and rules
        </b>{' '}
        and {players} players. {usual} {delaysOf(view)?.replace(/^/, 'In this one, ')}
      </p>
      <Fold title="Show it on a chart">
        <LengthChart
          label={usual}
          curves={[{ key: 'games', label: 'Games', kind: 'area', shares }]}
          players={players}
          marks={[{ x: rolls, label: 'This game' }]}
        />
      </Fold>
    </>
  )
}
