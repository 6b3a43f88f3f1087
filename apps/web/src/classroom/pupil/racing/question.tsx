import { DiceView } from '@ladders/board/react'
import type { OpenQuestion, PupilView } from '@ladders/protocol/race'
import { ArrowRight, Dices } from 'lucide-react'
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react'
import { takeFocus } from '../../../browser/focus.ts'
import { ignoreSecondTap } from '../../../browser/second-tap.ts'
import { useSettled } from '../../../browser/use-settled.ts'
import { Button } from '../../../design/button.tsx'
import { Notice } from '../../../design/notice.tsx'
import { pupilText } from '../../../language/pupil-text.ts'
import { text } from '../../../language/text.ts'
import { QuestionCard } from '../../../questions/question-card.tsx'
import { useServerTime } from '../../use-server-time.ts'
import type { Moves } from './use-moves.ts'
import type { ShownSeat } from './use-shown-seat.ts'

const { say } = pupilText

interface QuestionProps {
  view: PupilView
  /** Without one, the marking of the last is shown. */
  asking: OpenQuestion | null
  shown: ShownSeat
  moves: Moves
  live: boolean
  clockSkew: number
  /** Why there is no next roll. */
  held: string | undefined
}

/** The question, then its marking and the way on. That stays in view however long the explanation is. */
export function Question(props: QuestionProps): ReactNode {
  const { view, asking, shown, moves, live, clockSkew, held } = props
  const { me } = view
  const { question } = (asking ?? shown.marked)!
  const marking = shown.marked?.marking
  const faces = asking?.faces ?? me.lastTurn!.faces

  function rollOn(): void {
    ignoreSecondTap()
    shown.dismiss()
    moves.roll()
  }

  return (
    <div className="race-question z-10 flex min-h-0 flex-col gap-2 pt-1 short:bg-paper">
      {!live && (
        <Notice tone="warning" className="py-1.5!">
          {say(moves.given === null ? 'pupil.race.offline' : 'pupil.race.answerKept')}
        </Notice>
      )}
      {held && <Notice className="py-1.5!">{held}</Notice>}
      {moves.error && !held && <Notice tone="error">{moves.error}</Notice>}
      <div className="min-h-0 overflow-y-auto overscroll-contain pb-1">
        <QuestionCard
          id={`${view.code} ${me.seatId} ${asking ? me.rolls : me.rolls - 1}`}
          {...{ question, marking }}
          pending={moves.given}
          onAnswer={moves.answer}
          heading={
            asking && (
              <p className="flex items-center gap-[0.5em] font-bold text-muted leading-tight">
                <DiceView faces={faces} text={text} className="shrink-0 text-[1.7em]" />
                {say('pupil.race.stake')}
              </p>
            )
          }
        />
      </div>
      {marking?.right && marking.explanation && <MoveButton onMove={shown.dismiss} />}
      {marking?.right === false && !held && (
        <Wait key={me.rolls} readyAt={me.readyAt ?? 0} clockSkew={clockSkew} onRoll={rollOn} />
      )}
    </div>
  )
}

/** Ends the reading of a right answer's explanation. */
function MoveButton({ onMove }: { onMove: () => void }): ReactNode {
  function move(): void {
    ignoreSecondTap()
    onMove()
  }
  useOnwardKeys(move)
  return (
    <Button
      tone="sun"
      size="large"
      icon={ArrowRight}
      className="mb-1.5 short:min-h-11"
      onClick={move}
    >
      {say('pupil.race.move')}
    </Button>
  )
}

interface WaitProps {
  readyAt: number
  clockSkew: number
  onRoll: () => void
}

/** A button that fills up while the right answer is read, and then rolls. */
function Wait({ readyAt, clockSkew, onRoll }: WaitProps): ReactNode {
  const leftMs = Math.max(0, readyAt - useServerTime(clockSkew))
  const [wholeMs] = useState(leftMs)
  const isReady = leftMs === 0
  const button = useRef<HTMLButtonElement>(null)
  const [words, setWords] = useState('')
  useEffect(() => {
    // Taking the focus would cut off a screen reader in the explanation, so the button is only announced.
    setWords(isReady ? say('pupil.race.ready') : '')
    if (isReady && document.activeElement === document.body) takeFocus(button.current!)
  }, [isReady])

  useOnwardKeys(isReady ? onRoll : undefined)

  return (
    <>
      <Button
        ref={button}
        tone={isReady ? 'sun' : 'plain'}
        size="large"
        icon={isReady ? Dices : undefined}
        aria-disabled={!isReady}
        onClick={isReady ? onRoll : undefined}
        className="relative isolate mb-1.5 overflow-hidden aria-disabled:cursor-default short:min-h-11"
      >
        {!isReady && (
          <span
            className="absolute inset-y-0 start-0 -z-10 bg-sun-soft transition-[width] duration-250 ease-linear"
            style={{ width: `${Math.max(0, 100 - (100 * leftMs) / wholeMs)}%` }}
          />
        )}
        {isReady
          ? say('pupil.race.roll')
          : say('pupil.race.wait', { seconds: Math.ceil(leftMs / 1000) })}
      </Button>
      <p role="status" className="sr-only">
        {words}
      </p>
    </>
  )
}

/** Space and Enter go on from a marking, which holds the focus. A second press meant for the answer does not. */
function useOnwardKeys(onPress: (() => void) | undefined): void {
  const { accepts } = useSettled()
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.repeat || (event.key !== ' ' && event.key !== 'Enter')) return
    if ((event.target as Element).closest('button, a, input, dialog')) return
    if (!onPress || !accepts(event)) return
    // Otherwise the same key would press whichever button takes the focus next.
    event.preventDefault()
    onPress()
  })
  useEffect(() => {
    addEventListener('keydown', onKey)
    return () => removeEventListener('keydown', onKey)
  }, [])
}
