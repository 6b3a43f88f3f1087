import { ChoiceMarks, DiceView } from '@ladders/board/react'
import type { Option } from '@ladders/engine'
import { choicesLeft, type GameView } from '@ladders/protocol'
import { isolate } from '@ladders/text'
import { clsx } from 'clsx'
import type { ReactNode } from 'react'
import { choiceText } from '../../language/choice-text.ts'
import { text } from '../../language/text.ts'
import { ChoiceButtons, type OpenChoice } from './choice-buttons.tsx'
import { hintFor, hintWords } from './hints.ts'

const { say } = choiceText

/** A player is warned when they have this few choices left. */
const FEW_CHOICES = 10

/** An open choice at a table, where others watch it being made. */
export interface TableChoice extends OpenChoice {
  readonly view: GameView
  /** This page may make the choice. */
  readonly mine: boolean
}

/** What an open choice puts on each part of the play screen. */
export interface ChoiceParts {
  /** Over the board. */
  readonly marks: ReactNode
  /** The squares to keep in view, the least important first. */
  readonly squares: readonly number[]
  /** In the status line. */
  readonly question: ReactNode
  /** In the big button's place, for whoever may choose. */
  readonly buttons: ReactNode
  /** For screen readers. */
  readonly call: readonly string[]
  /** No step moves the token, so the page sends this one without asking. */
  readonly idleStep?: number
}

function goesNowhere({ from, to, jumps, effect, captures }: Option): boolean {
  return to === from && jumps.length === 0 && effect === null && captures.length === 0
}

export function partsOf(choice: TableChoice): ChoiceParts {
  const { view, context, decision, mine, picked, hint, onPick } = choice
  const { faces, options } = decision
  const { seat, from } = options[0]!
  const stressed = picked ?? choice.stressed ?? hint?.best
  const name = isolate(context.names[seat]!)
  if (options.every(goesNowhere)) {
    const words = say('choice.none', { name, faces })
    return {
      marks: null,
      squares: [from],
      question: <p className="min-w-0 break-words font-extrabold leading-tight">{words}</p>,
      buttons: null,
      call: [words],
      idleStep: options[0]!.step,
    }
  }
  const alone = view.seats.filter((other) => other.mine).length === 1
  const watched = !mine && !(view.seats[seat]!.mine && choicesLeft(view, seat) === 0)
  const question = mine
    ? say('choice.ask', { alone, name })
    : watched && say('choice.watch', { name, faces })
  const note = noteOf(choice, seat)
  // On a phone on its side the words come first: the buttons show the steps anyway.
  const crowded = faces.length > 2 || note !== undefined
  const findHint = view.options.hints ? () => hintFor(view) : undefined
  const moves = options.map((option) => text.option(option, context))
  return {
    marks: (
      <ChoiceMarks
        {...{ seat, stressed, text }}
        board={view.board}
        choices={options}
        onPick={mine ? ({ step }) => onPick(step) : undefined}
      />
    ),
    squares: [
      ...options.map(({ to }) => to),
      from,
      ...options.toReversed().map(({ landed }) => landed),
      ...options.flatMap(({ step, landed }) => (step === stressed ? [landed] : [])),
    ],
    question: (
      <div className="flex min-w-0 items-center gap-2 leading-tight">
        {mine && (
          <DiceView
            faces={faces}
            text={text}
            className={clsx('shrink-0 text-[1.9em] short:text-[1.5em]', crowded && 'short:hidden!')}
          />
        )}
        <p className="min-w-0 break-words">
          <b
            className={
              mine && !note
                ? 'font-display font-semibold text-[1.3em] short:text-base short:leading-none'
                : 'font-extrabold'
            }
          >
            {question}
          </b>{' '}
          <span aria-live="polite">{note}</span>
        </p>
      </div>
    ),
    buttons: mine && <ChoiceButtons key={view.turns.length} {...choice} findHint={findHint} />,
    call: [
      mine && text.say('drawing.rolled', { faces }),
      question,
      ...moves,
      noteOf({ view }, seat),
    ].filter((line) => typeof line === 'string'),
  }
}

/** The most pressing thing that a player should know as they choose. */
function noteOf(
  { view, hint }: Pick<TableChoice, 'view' | 'hint'>,
  seat: number,
): string | undefined {
  if (!view.seats[seat]!.mine) return undefined
  if (hint !== undefined) return hintWords(hint)
  const left = choicesLeft(view, seat)
  if (left !== null && left <= FEW_CHOICES) return say('choice.left', { left })
  const last = view.turns.findLast((turn) => turn.seat === seat && turn.chosenBy)
  return last?.chosenBy === 'clock' ? say('choice.missed') : undefined
}
