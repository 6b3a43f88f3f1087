import type { GameView } from '@ladders/protocol'
import { isolate } from '@ladders/text'
import type { ReactNode } from 'react'
import type { TypicalLength } from '../../analysis/typical-length/length-badge.tsx'
import { askingText } from '../../language/asking-text.ts'

const { say } = askingText

interface QuestionsSummaryProps {
  view: Pick<GameView, 'questions' | 'seats' | 'options'>
  length?: TypicalLength | undefined
}

/** What a game asks, how much of it each player will meet, and how its bots answer. */
export function QuestionsSummary({ view, length }: QuestionsSummaryProps): ReactNode {
  const { questions, seats, options } = view
  if (!questions) return null
  const name = questions.arithmetic
    ? askingText.arithmeticName(questions.arithmetic)
    : askingText.questionsName(questions.name)
  return (
    <p role="status" aria-label={say('table.title')} className="break-words leading-snug">
      <b className="font-extrabold">
        {say('table.set', {
          name: isolate(name),
          count: questions.count,
        })}
      </b>{' '}
      {length?.questions !== undefined &&
        say('table.each', { count: Math.round(length.questions) })}{' '}
      {seats.some(({ bot }) => bot) &&
        say('table.bots', { percent: Math.round(100 * options.botAccuracy) })}
    </p>
  )
}
