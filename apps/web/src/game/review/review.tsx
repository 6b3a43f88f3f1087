import type { Review as Figures } from '@ladders/analysis'
import { type ReactNode, useEffect, useState } from 'react'
import { LoadingState } from '../../design/loading-state.tsx'
import { choiceText } from '../../language/choice-text.ts'
import { worker } from '../choices/adviser.ts'
import { CostliestChoices, type ReviewProps } from './costliest-choices.tsx'
import { SeatSummary } from './seat-summary.tsx'

const { say } = choiceText

/** How well each player chose, what the dice did for them, and where they went wrong. */
export function Review({ view, context }: ReviewProps): ReactNode {
  const { board, rules, setupKey, turns } = view
  const { names } = context
  const [figures, setFigures] = useState<Figures | null>()
  useEffect(() => {
    let wanted = true
    worker
      .call((work) => work.review({ board, rules, setupKey }, names.length, turns))
      .catch(() => null)
      .then((answer) => wanted && setFigures(answer))
    return () => {
      wanted = false
    }
  }, [board, rules, setupKey, names.length, turns])

  if (figures === undefined) return <LoadingState label={say('review.working')} />
  if (figures === null) return <p className="text-muted">{say('review.none')}</p>
  return (
    <>
      <ul className="grid gap-3 sm:grid-cols-2">
        {figures.seats.map((summary, seat) => (
          <SeatSummary key={seat} seat={seat} name={names[seat]!} summary={summary} />
        ))}
      </ul>
      <p className="text-muted text-sm leading-snug">
        {say('review.method', { measure: figures.measure })}
        {figures.choices.some(({ counted }) => !counted) && ` ${say('review.uncounted')}`}
      </p>
      <CostliestChoices {...{ view, context, figures }} />
    </>
  )
}
