import { TokenIcon } from '@ladders/board/react'
import type { GameView, PlayedTurn } from '@ladders/protocol'
import { isolate } from '@ladders/text'
import { Check, X } from 'lucide-react'
import type { ReactNode } from 'react'
import { Panel } from '../../design/panel.tsx'
import { askingText } from '../../language/asking-text.ts'

const { say } = askingText

interface AnswersPanelProps {
  turns: readonly PlayedTurn[]
  seats: readonly Pick<GameView['seats'][number], 'id' | 'name'>[]
}

/** Each player's right answers, and the questions that were missed, to go over. */
export function AnswersPanel({ turns, seats }: AnswersPanelProps): ReactNode {
  const answered = turns.filter(({ right }) => right !== undefined)
  const missed = missedIn(answered)
  return (
    <Panel title={say('table.title')}>
      <ul aria-label={say('table.scores')} className="flex flex-col gap-2">
        {seats.map(({ id, name }, seat) => {
          const own = answered.filter((turn) => turn.seat === seat)
          const right = own.filter((turn) => turn.right).length
          return (
            <li key={id} className="flex items-center gap-2.5">
              <TokenIcon seat={seat} className="size-7 shrink-0" />
              <span className="min-w-0 grow">
                <bdi className="block w-fit max-w-full truncate font-extrabold">{name}</bdi>
              </span>{' '}
              <span className="shrink-0 font-bold">
                {say('table.score', { right, asked: own.length })}
              </span>
            </li>
          )
        })}
      </ul>
      {missed.length > 0 && (
        <>
          <h3 className="text-lg">{say('table.goOver')}</h3>
          <ol aria-label={say('table.goOver')} className="flex flex-col gap-2">
            {missed.map((misses) => (
              <li key={misses[0]!.index}>
                <AnsweredQuestion turns={misses} names={seats.map(({ name }) => name)} />
              </li>
            ))}
          </ol>
        </>
      )}
    </Panel>
  )
}

/** The wrong answers to each question, the most missed first. */
function missedIn(turns: readonly PlayedTurn[]): PlayedTurn[][] {
  const byQuestion = new Map<string, PlayedTurn[]>()
  for (const turn of turns) {
    if (turn.right || !turn.question || !turn.marking) continue
    const key = JSON.stringify([turn.question.text, turn.marking.answer])
    byQuestion.set(key, [...(byQuestion.get(key) ?? []), turn])
  }
  return [...byQuestion.values()].sort((one, other) => other.length - one.length)
}

interface AnsweredQuestionProps {
  /** One or more, with the same question, and a marking each. */
  turns: readonly PlayedTurn[]
  names: readonly string[]
}

/** A question that was asked, what was answered, and what is right. */
export function AnsweredQuestion({ turns, names }: AnsweredQuestionProps): ReactNode {
  const { question, marking } = turns[0]!
  const line = (key: number, right: boolean, words: string) => {
    const Icon = right ? Check : X
    return (
      <p key={key} className="flex gap-1.5">
        <Icon
          aria-hidden
          strokeWidth={3.5}
          className={`mt-0.5 size-4 shrink-0 ${right ? 'text-leaf' : 'text-berry'}`}
        />
        <span className="min-w-0">{words}</span>
      </p>
    )
  }
  return (
    <div className="wrap-anywhere flex flex-col gap-0.5 rounded-2xl bg-well px-3 py-2 leading-snug">
      <p dir="auto" className="whitespace-pre-line font-extrabold">
        {question!.text}
      </p>
      {turns.map(({ index, seat, marking }) => {
        const { right, given } = marking!
        const name = isolate(names[seat]!)
        const words = given
          ? say('table.gave', { name, given: isolate(given) })
          : say('table.gaveNone', { name })
        return line(index, right, words)
      })}
      {!marking!.right && line(-1, true, say('card.answer', { answer: isolate(marking!.answer) }))}
      {marking!.explanation && (
        <p dir="auto" className="whitespace-pre-line text-muted text-sm">
          {marking!.explanation}
        </p>
      )}
    </div>
  )
}
