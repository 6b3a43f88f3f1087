import { DEFAULT_ACCURACY, type LengthDistribution, shareShorterThan } from '@ladders/analysis'
import { type ReactNode, useMemo } from 'react'
import { LengthChart } from '../../analysis/charts/length-chart.tsx'
import { Disclosure } from '../../design/disclosure.tsx'
import { Panel } from '../../design/panel.tsx'
import { percent } from '../../language/formats.ts'
import { ExpectedLength, visibleShares } from '../expected-length.tsx'
import { counted, shareWords } from '../words.tsx'
import { delaysOf, endingOf } from './ending.ts'
import type { Examination } from './examine.ts'

export function EndingPanel({ exam }: { exam: Examination }): ReactNode {
  const { readable, seats, turns, faults } = exam
  const isSound = faults.length === 0
  return (
    <Panel title="Did it end?">
      <p>
        {!isSound && <b className="font-extrabold">As recorded, and not verified: </b>}
        {endingOf(exam)}
      </p>
      {isSound && readable && turns.length > 0 && (
        <ExpectedLength board={readable.json} rules={readable.rules} players={seats.length}>
          {(length) => <Comparison exam={exam} length={length} />}
        </ExpectedLength>
      )}
    </Panel>
  )
}

function Comparison({
  exam,
  length,
}: {
  exam: Examination
  length: LengthDistribution
}): ReactNode {
  const rolls = exam.turns.length
  const players = exam.seats.length
  const isFinished = exam.game.status === 'finished'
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
        and {players} players{exam.readable?.rules.choose && ' who follow best play'}
        {exam.readable?.rules.ask && `, with ${percent(DEFAULT_ACCURACY, 0)} of answers right`}.{' '}
        {usual} {delaysOf(exam.turns)?.replace(/^/, 'In this one, ')}
      </p>
      <Disclosure title="Show it on a chart">
        <LengthChart
          label={usual}
          curves={[{ key: 'games', label: 'Games', kind: 'area', shares }]}
          players={players}
          marks={[{ x: rolls, label: 'This game' }]}
        />
      </Disclosure>
    </>
  )
}
