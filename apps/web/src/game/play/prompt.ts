import type { GameState } from '@ladders/engine'
import { canSkipToEnd, choicesLeft, type GameView, hasEnded } from '@ladders/protocol'
import { isolate } from '@ladders/text'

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
  const say = (words: string, seat: number | null = null): Prompt => ({ words, seat, action: null })
  const name = (seat: number) => isolate(seats[seat]!.name)
  const own = seats.filter(({ mine }) => mine)
  const isOnlyOwn = (seat: number) => own.length === 1 && seats[seat]!.mine
  const { seat } = state

  if (seat === null) {
    const winner = state.finishOrder[0]!
    return say(isOnlyOwn(winner) ? 'You win!' : `${name(winner)} wins!`, winner)
  }
  if (!live) return say('Reconnecting…')
  if (status === 'starting') return say('Shaking the dice…')
  if (!busy && hasEnded(status)) return say('Game over')
  if (own.some(({ presence }) => presence === 'left')) {
    return { words: 'Take my seat back', seat: null, action: 'resume' }
  }
  if (status === 'paused') return say('Paused')
  if (own.every((one) => state.finishOrder.includes(seats.indexOf(one))) && canSkipToEnd(view)) {
    return { words: 'Skip to the results', seat: null, action: 'skip' }
  }
  if (!seats[seat]!.mine) return say(`${name(seat)}’s turn`, seat)
  const waiting = say(isOnlyOwn(seat) ? 'Your turn' : `${name(seat)}’s turn`, seat)
  if (busy) return waiting
  if (view.openRoll?.kind === 'ask')
    return view.openRoll.question ? { ...waiting, action: 'answer' } : waiting
  if (view.openRoll)
    return choicesLeft(view, seat) === 0 ? waiting : { ...waiting, action: 'choose' }
  const verb = turns[state.rolls - 1]?.extraRoll ? 'Roll again' : 'Roll'
  return { words: isOnlyOwn(seat) ? `${verb}!` : `${verb}, ${name(seat)}!`, seat, action: 'roll' }
}
