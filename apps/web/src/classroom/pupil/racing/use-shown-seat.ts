import { type Playback, usePlayback } from '@ladders/board/react'
import type { Turn } from '@ladders/engine'
import type { MarkedQuestion, OwnSeat } from '@ladders/protocol/race'
import { useEffect, useEffectEvent, useState } from 'react'
import { useDelay } from '../../../browser/use-delay.ts'
import { playSound } from '../../../game/play/sounds.ts'

/** How long a right answer is cheered, if there is nothing to read with it. */
const CHEER_MS = 1000

/** A pupil's seat as the screen has it, which lags behind while a marking is read or a token moves. */
export interface ShownSeat {
  readonly playback: Playback
  /** Every turn has been played out, and the dice lie still. */
  readonly settled: boolean
  /** The last turn that has been played out. */
  readonly turn: Turn | undefined
  /** Where the token rests, and its finished laps. */
  readonly place: Pick<OwnSeat, 'square' | 'laps'>
  /** The marking that is being read. */
  readonly marked: MarkedQuestion | null
  /** Puts the marking away. */
  readonly dismiss: () => void
}

/** Shows a marking first, and then the move that it earned. */
export function useShownSeat(me: OwnSeat): ShownSeat {
  const { lastTurn, open } = me
  const [dismissed, setDismissed] = useState<number>()
  const marked = !open && dismissed !== me.rolls ? me.marked : null
  const dismiss = () => setDismissed(me.rolls)
  const isCheered = marked?.marking.right === true
  useDelay(isCheered && !marked.marking.explanation ? me.rolls : null, CHEER_MS, dismiss)

  const [turns, setTurns] = useState(lastTurn ? [intoNextLap(lastTurn)] : [])
  const due = lastTurn && lastTurn.index !== turns.at(-1)?.index ? lastTurn : null
  if (due && !isCheered) setTurns([...turns, intoNextLap(due)])
  const playback = usePlayback({
    turns,
    seats: 1,
    // Dice that have been thrown once stay as they fell while their turn waits.
    decision: due?.right === undefined ? open : due,
    onCue: (cue, { right }) => right !== false && playSound(cue),
    onDecisionRoll: () => playSound('dice'),
  })

  const isPlayedOut = !due && playback.shown === turns.length
  const [place, setPlace] = useState({ square: me.square, laps: me.laps })
  if (isPlayedOut && (place.square !== me.square || place.laps !== me.laps)) {
    setPlace({ square: me.square, laps: me.laps })
  }

  const [answeredOnArrival] = useState(me.answered)
  const sound = useEffectEvent(() => me.marked && playSound(isCheered ? 'right' : 'wrong'))
  useEffect(() => {
    if (me.answered !== answeredOnArrival) sound()
  }, [me.answered, answeredOnArrival])

  return {
    playback,
    settled: isPlayedOut && !playback.rolling,
    turn: turns[playback.shown - 1],
    place,
    marked,
    dismiss,
  }
}

/** A token that reaches the goal flies back to the start. */
function intoNextLap(turn: Turn): Turn {
  return turn.place === null ? turn : { ...turn, to: 0 }
}
