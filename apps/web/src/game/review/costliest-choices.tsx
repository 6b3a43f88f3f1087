import type { Review, ReviewedChoice } from '@ladders/analysis'
import { stepLabel } from '@ladders/board'
import { BoardView, ChoiceMarks, TokenIcon } from '@ladders/board/react'
import type { GameView } from '@ladders/protocol'
import { isolate, type TurnContext } from '@ladders/text'
import { type ReactNode, useMemo, useState } from 'react'
import { BoardZoom } from '../../design/zoom/zoom.tsx'
import { choiceText } from '../../language/choice-text.ts'
import { text } from '../../language/text.ts'
import { worthWords } from '../choices/hints.ts'
import { usePastChoice } from '../turns/use-past-choice.ts'
import { costliestOf } from './figures.ts'

const { say } = choiceText

const COLOURS = { better: '#7df0a8', played: '#ff9d9d' }

/** The game under review. */
export interface ReviewProps {
  view: Pick<GameView, 'board' | 'rules' | 'setupKey' | 'turns'>
  context: TurnContext
}

type Props = ReviewProps & { figures: Review }

/** The choices that cost most. The one that is open shows the better move on the board. */
export function CostliestChoices(props: Props): ReactNode {
  const { figures, context } = props
  const costliest = useMemo(() => costliestOf(figures.choices), [figures])
  const [open, setOpen] = useState<number | undefined>(costliest[0]?.index)
  if (costliest.length === 0) return <p className="font-bold">{say('review.flawless')}</p>
  return (
    <div className="flex flex-col gap-1">
      <h3 className="text-lg">{say('review.costliest')}</h3>
      <ol className="divide-y">
        {costliest.map((choice) => {
          const { index, seat, cost } = choice
          return (
            <li key={index}>
              <button
                type="button"
                aria-expanded={open === index}
                onClick={() => setOpen(open === index ? undefined : index)}
                className="flex min-h-11 w-full items-center gap-2 rounded-xl px-1.5 text-start hover:bg-well aria-expanded:bg-well"
              >
                <TokenIcon seat={seat} className="size-6 shrink-0" />
                <span className="min-w-0 grow break-words font-bold leading-tight">
                  {say('review.choice', { name: isolate(context.names[seat]!), roll: index + 1 })}
                </span>
                <span className="shrink-0 font-extrabold text-berry text-sm tabular-nums">
                  {costWords(figures, cost)}
                </span>
              </button>
              {open === index && <Position {...props} choice={choice} />}
            </li>
          )
        })}
      </ol>
    </div>
  )
}

function costWords({ measure }: Review, cost: number): string {
  const tenths = Math.round(cost * (measure === 'win' ? 1000 : 10))
  return say('review.cost', { measure, tiny: tenths === 0, cost: Math.max(1, tenths) / 10 })
}

/** The board as it stood, with the move that was played and the better one. */
function Position({
  view,
  context,
  figures,
  choice,
}: Props & { choice: ReviewedChoice }): ReactNode {
  const { squares, decision } = usePastChoice(view.turns, context, choice.index)!
  const moves = (['better', 'played'] as const).map((move) => {
    const wanted = move === 'better' ? choice.best : choice.step
    return { ...decision.options.find(({ step }) => step === wanted)!, move, colour: COLOURS[move] }
  })
  const worths = { measure: figures.measure, options: choice.options }
  return (
    <div className="grid gap-3 pt-2 pb-3 short:grid-cols-2">
      <BoardZoom
        board={view.board}
        follow={moves.map(({ landed }) => landed).reverse()}
        className="aspect-(--shape) max-h-[60dvh] min-h-40 w-full min-w-0 short:max-h-[calc(100dvh-5.5rem)]"
      >
        <BoardView
          board={view.board}
          tokens={squares}
          names={context.names}
          activeSeat={choice.seat}
          overlay={
            <ChoiceMarks board={view.board} seat={choice.seat} choices={moves} text={text} />
          }
        />
      </BoardZoom>
      <ul className="flex flex-col gap-2 text-sm leading-snug">
        {moves.map((option) => (
          <li key={option.move} className="flex items-center gap-2.5">
            <span
              aria-hidden
              dir="ltr"
              style={{ background: option.colour }}
              className="grid size-9 shrink-0 place-items-center rounded-full border-2 border-night font-display font-semibold text-base text-night"
            >
              {stepLabel(option.step, text)}
            </span>
            <p>
              <b className="block font-extrabold">
                {say('review.move', { move: option.move, worth: worthWords(worths, option.step) })}
              </b>
              {text.option(option, context)}
            </p>
          </li>
        ))}
      </ul>
    </div>
  )
}
