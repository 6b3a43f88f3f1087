import type { Evidence } from '@ladders/api/admin'
import { type GameView, setupOf } from '@ladders/api/games'
import { replay } from '@ladders/engine'
import { verifyGame } from '@ladders/fair-dice'
import { counted } from '../words.ts'

/** What a check of a game's stored rows found. */
export interface Verdict {
  readonly sound: boolean
  readonly words: string
  /** The first roll that is wrong, counted from 1. */
  readonly roll?: number
}

/** `commitment` is the hash that a player's browser kept from before the first roll. */
export function verdictOn(evidence: Evidence, view: GameView, commitment?: string): Verdict {
  const { board, rules } = setupOf(view)
  const checked = evidence.file
    ? verifyGame(evidence.file, { commitment })
    : replay(board, rules, view.seats.length, evidence.turns)
  if (!checked.ok) {
    const { error } = checked
    const index = 'index' in error ? error.index : undefined
    return { sound: false, words: error.message, roll: index === undefined ? index : index + 1 }
  }
  const { turns, states } = checked.value
  const rolls = counted(turns.length, 'roll')
  if (turns.length !== evidence.rolls) {
    const words = `The game is recorded as having ${counted(evidence.rolls, 'roll')}, but the database holds ${rolls}.`
    return { sound: false, words }
  }
  if (!evidence.file) {
    return {
      sound: true,
      words: `Every move follows the rules (${rolls} so far). The dice can be checked once the game has ended.`,
    }
  }
  if ((states.at(-1)!.finishOrder[0] ?? null) !== evidence.winner) {
    return { sound: false, words: 'The recorded winner is not the one that the rolls give.' }
  }
  const hash = commitment ? 'the hash that the player saw' : 'the stored hash'
  return {
    sound: true,
    words: `Verified: every roll (${turns.length}) follows from the secret, which matches ${hash}, and every move follows the rules.`,
  }
}
