import { DiceView, TokenIcon } from '@ladders/board/react'
import type { Faces } from '@ladders/engine'
import type { AskedQuestion, GameView, PlayedTurn } from '@ladders/protocol'
import { ArrowRight, Grid3x3 } from 'lucide-react'
import { type ReactNode, useEffect, useEffectEvent } from 'react'
import { ignoreSecondTap } from '../../browser/second-tap.ts'
import { useSettled } from '../../browser/use-settled.ts'
import { askingText } from '../../language/asking-text.ts'
import { text } from '../../language/text.ts'
import { QuestionCard } from '../../questions/question-card.tsx'

const { say } = askingText

/** A roll that asks a question, as this page has it. */
export interface Asking {
  readonly view: GameView
  readonly index: number
  /** Its turn, once it has been answered. The board has yet to show that. */
  readonly held: PlayedTurn | undefined
  readonly live: boolean
  /** The answer that is on its way to the server. */
  readonly given: string | null
  /** Why the last one was refused. */
  readonly error: string | undefined
  /** The time that is left, if a clock runs. */
  readonly clock: ReactNode
  /** The question is in front of the board. */
  readonly covers: boolean
  /** It was put aside, to see the board. */
  readonly wasFolded: boolean
  onCover(covers: boolean): void
  onAnswer(given: string): void
  /** The marking has been read. */
  onRead(): void
}

interface QuestionSheetProps extends Omit<Asking, 'covers'> {
  question: AskedQuestion
  seat: number
  faces: Faces
  whose: string
  stake: string
}

/** A table's question in front of the board, as large as the screen allows. */
export function QuestionSheet(props: QuestionSheetProps): ReactNode {
  const { view, index, held, live, given, error, clock, question, seat, onCover, onRead } = props
  const { mine } = view.seats[seat]!

  const heading = (
    <div className="flex items-center gap-[0.5em] leading-tight">
      <TokenIcon seat={seat} className="size-[2em] shrink-0" />
      <p className="wrap-anywhere min-w-0 grow text-[0.9em]">
        <b className="block font-extrabold short:inline">{props.whose}</b> {props.stake}
      </p>
      <DiceView faces={props.faces} text={text} className="shrink-0 text-[1.6em] @max-md:hidden!" />
      {!held && <span className="shrink-0 [&_*]:text-[1em]! [&_svg]:size-[1em]">{clock}</span>}
      {!held && (
        <button
          type="button"
          aria-label={say('table.showBoard')}
          title={say('table.showBoard')}
          onClick={() => {
            ignoreSecondTap()
            onCover(false)
          }}
          className="-my-1 grid size-[max(2.75rem,2.2em)] shrink-0 place-items-center rounded-full text-muted hover:bg-well"
        >
          <Grid3x3 aria-hidden className="size-[1.3em]" />
        </button>
      )}
    </div>
  )
  const trouble = error ?? (!live && say('table.reconnecting'))
  return (
    <div className="fixed inset-0 z-30 flex overflow-y-auto overscroll-contain bg-night/60 p-1.5 roomy:p-6">
      <QuestionCard
        id={`${view.code} ${index}`}
        {...{ question, heading }}
        marking={held?.marking}
        pending={given}
        onAnswer={mine ? props.onAnswer : undefined}
        className="mx-auto mb-auto max-w-[max(40rem,135dvh)] animate-rise roomy:mt-auto"
      >
        {trouble && !held && (
          <p role="alert" className="font-bold text-berry">
            {trouble}
          </p>
        )}
        {held?.marking && (!held.right || held.marking.explanation) && (
          <GoOn onPress={onRead} takesKeys={mine} />
        )}
      </QuestionCard>
    </div>
  )
}

/** Ends the reading of a marking, by a tap, Enter or Space, but not by the press that answered. */
function GoOn({ onPress, takesKeys }: { onPress: () => void; takesKeys: boolean }): ReactNode {
  const { ready, accepts } = useSettled()
  function press(event: { timeStamp: number }): void {
    if (!accepts(event)) return
    ignoreSecondTap()
    onPress()
  }
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (!takesKeys || event.repeat || !['Enter', ' '].includes(event.key)) return
    if ((event.target as Element).closest('dialog, button, input')) return
    event.preventDefault()
    press(event)
  })
  useEffect(() => {
    addEventListener('keydown', onKey)
    return () => removeEventListener('keydown', onKey)
  }, [])
  return (
    <button
      type="button"
      aria-disabled={!ready}
      onClick={press}
      className="pressable sticky bottom-1 flex min-h-[2.5em] select-none items-center justify-center gap-[0.4em] rounded-[0.9em] bg-sun font-display font-semibold text-[1.15em] text-night [--lip:var(--color-sun-deep)]"
    >
      {say('table.goOn')}
      <ArrowRight aria-hidden className="size-[1.1em]" strokeWidth={2.6} />
    </button>
  )
}
