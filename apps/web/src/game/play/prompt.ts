import type { GameState } from '@ladders/engine'
import { canSkipToEnd, choicesLeft, type GameView, hasEnded } from '@ladders/protocol'
import { isolate } from '@ladders/text'
import { playText } from '../../language/play-text.ts'

const { say } = playText

/** What the big button says and does. */
export interface Prompt {
  readonly words: string
  /** Whose token stands beside the words. */
  readonly seat: number | null
  readonly action: 'roll' | 'choose' | 'answer' | 'resume' | 'skip' | null
}

interface PromptInput {
  readonly view: GameView
  /** The state on screen, which lags behind the view's while a turn is animated. */
  readonly state: GameState
  readonly live: boolean
  /** A roll is on its way, or is being animated. */
  readonly busy: boolean
}

/** Reads only what has been shown, so that the button never gives a result away. */
export function promptOf({ view, state, live, busy }: PromptInput): Prompt {
  const { seats, status, turns } = view
  const idle = (words: string, seat: number | null = null): Prompt => ({
    words,
    seat,
    action: null,
  })

  const own = seats.filter(({ mine }) => mine)
  const who = (seat: number) => ({
    own: own.length === 1 && seats[seat]!.mine,
    name: isolate(seats[seat]!.name),
  })
  const { seat } = state

  if (seat === null) {
    const winner = state.finishOrder[0]!
    return idle(say('play.wins', who(winner)), winner)
  }
  if (!live) return idle(say('play.reconnecting'))
  if (status === 'starting') return idle(say('play.starting'))
  if (!busy && hasEnded(status)) return idle(say('play.over'))
  if (own.some(({ presence }) => presence === 'left')) {
    return { words: say('play.resume'), seat: null, action: 'resume' }
  }
  if (status === 'paused') return idle(say('play.paused'))
  if (own.every((one) => state.finishOrder.includes(seats.indexOf(one))) && canSkipToEnd(view)) {
    return { words: say('play.skip'), seat: null, action: 'skip' }
  }
  const waiting = idle(say('play.turn', who(seat)), seat)
  if (busy || !seats[seat]!.mine) return waiting
  if (view.openRoll?.kind === 'ask')
    return view.openRoll.question ? { ...waiting, action: 'answer' } : waiting
  if (view.openRoll)
    return choicesLeft(view, seat) === 0 ? waiting : { ...waiting, action: 'choose' }
  const again = turns[state.rolls - 1]?.extraRoll
  const words = again ? say('play.rollAgain', who(seat)) : say('play.roll', who(seat))
  return { words, seat, action: 'roll' }
}
