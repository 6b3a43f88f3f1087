import { ChoiceMarks } from '@ladders/board/react'
import { beginTurn, decide, type Option, unwrap } from '@ladders/engine'
import { setupOf } from '@ladders/protocol'
import { isolate } from '@ladders/text'
import { MessageCircleQuestion } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button } from '../../design/button.tsx'
import { askingText } from '../../language/asking-text.ts'
import { text } from '../../language/text.ts'
import { wordsOf } from '../../questions/question-card.tsx'
import { type Asking, QuestionSheet } from './question-sheet.tsx'

const { say } = askingText

/** What a question puts on each part of the play screen. */
export interface AskingParts {
  /** Over the board. */
  readonly marks: ReactNode
  /** The squares to keep in view, the least important first. */
  readonly squares: readonly number[]
  /** In the status line. */
  readonly question: ReactNode
  /** In the big button's place. */
  readonly buttons: ReactNode
  /** Over all the rest. */
  readonly sheet: ReactNode
  /** For screen readers. */
  readonly call: readonly string[]
}

export function partsOf(asking: Asking): AskingParts {
  const { view, index, held, covers, onCover } = asking
  const [ifRight, ifWrong] = outcomesOf(asking)
  const { seat, from, landed, faces } = ifRight
  const { mine, name: bare } = view.seats[seat]!
  const name = isolate(bare)
  const alone = mine && view.seats.filter((other) => other.mine).length === 1
  const question = (held ?? view.openRoll!).question
  const stake = askingText.stake(ifRight, ifWrong)
  const whose = question
    ? say('table.whose', { whose: alone ? 'own' : mine ? 'team' : 'other', name })
    : held
      ? say('table.unasked', { name, right: held.right! })
      : say('table.thinking', { name })
  // The way that the jump leads, whichever answer takes it.
  const way = ifWrong.jumps.length > 0 ? ifWrong : ifRight
  return {
    marks: (
      <ChoiceMarks board={view.board} seat={seat} text={text} choices={[{ ...way, label: '?' }]} />
    ),
    squares: [way.to, from, landed],
    question: (
      <p className="min-w-0 break-words leading-tight">
        <b className="font-extrabold">{whose}</b> {question && stake}
      </p>
    ),
    buttons:
      question && covers ? (
        <div className="h-17 roomy:h-22 short:h-14" />
      ) : (
        question &&
        asking.wasFolded && (
          <Button
            autoFocus
            tone="sun"
            size="large"
            icon={MessageCircleQuestion}
            className="h-17 grow roomy:h-22 short:h-14 short:min-h-0"
            onClick={() => onCover(true)}
          >
            {say('table.showQuestion')}
          </Button>
        )
      ),
    sheet: question && covers && (
      <QuestionSheet key={index} {...asking} {...{ question, seat, faces, whose, stake }} />
    ),
    // Whoever answers hears the question and its marking from the card, which takes the focus.
    call: question
      ? [
          text.say('drawing.rolled', { faces }),
          whose,
          stake,
          ...(mine ? [] : [question.text, ...(held?.marking ? wordsOf(held.marking) : [])]),
        ]
      : [],
  }
}

/** The turns that a right and a wrong answer give. They are the same before the answer and after it. */
function outcomesOf({ view, held }: Asking): [Option, Option] {
  if (!held) return view.state!.decision!.options as [Option, Option]
  const { board, rules } = setupOf(view)
  let { state } = unwrap(beginTurn(board, rules, view.states[held.index]!, held.faces))
  if (held.step !== undefined)
    state = unwrap(decide(board, rules, state, { step: held.step })).state
  return state.decision!.options as [Option, Option]
}
