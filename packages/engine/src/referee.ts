import { applyRoll, type Played } from './apply-roll.ts'
import type { Board } from './board.ts'
import {
  type InvalidRoll,
  playDecisions,
  refuseSecondRoll,
  refuseUndecided,
  type Undecided,
} from './decisions.ts'
import { type Faces, rollOf } from './dice.ts'
import { ok, type Refusal, type Result, refuse } from './result.ts'
import type { Rules } from './rules.ts'
import type { GameState } from './state.ts'
import type { Decided, DecidedRoll } from './turn.ts'

/** Why a seat may not roll now. */
export type TurnRefusal = Refusal<'game-over' | 'not-your-turn'>

/** Why a seat may not roll or decide, or `null` if it may. Ask this before touching the dice. */
export function checkTurn(state: GameState, seat: number | null): TurnRefusal | null {
  if (state.seat === null) return { code: 'game-over', message: 'The game is over.' }
  if (state.seat !== seat) return { code: 'not-your-turn', message: "It's another player's turn." }
  return null
}

/**
 * Plays one whole roll for a seat, by default the one whose turn it is. Under rules with decisions
 * pass `{ faces, step, right }`: a missing or impossible step or answer is refused. If a decision
 * is open, the roll must be that one. Changes none of its arguments.
 */
export function playTurn(
  board: Board,
  rules: Rules,
  state: GameState,
  roll: Faces | DecidedRoll,
  seat: number | null = state.seat,
): Result<Played, TurnRefusal | InvalidRoll> {
  const decided = Array.isArray(roll) ? undefined : (roll as DecidedRoll)
  const played = advance(board, rules, state, seat, decided?.faces ?? (roll as Faces), decided)
  if (!played.ok || played.value.turn) return played as Result<Played, TurnRefusal | InvalidRoll>
  return refuseUndecided(played.value.state.decision)
}

/** Takes a roll, and either plays it or leaves a decision open. Then `turn` is `null`. */
export function beginTurn(
  board: Board,
  rules: Rules,
  state: GameState,
  faces: Faces,
  seat: number | null = state.seat,
): Result<Played | Undecided, TurnRefusal | InvalidRoll> {
  const refusal = checkTurn(state, seat)
  if (refusal) return refuse(refusal)
  return state.decision ? refuseSecondRoll() : advance(board, rules, state, seat, faces)
}

/** Settles the open decision with `{ step }` or `{ right }`. A choice may leave a question open. */
export function decide(
  board: Board,
  rules: Rules,
  state: GameState,
  decided: Decided,
  seat: number | null = state.seat,
): Result<Played | Undecided, TurnRefusal | InvalidRoll> {
  const refusal = checkTurn(state, seat)
  if (refusal) return refuse(refusal)
  const { decision } = state
  const isGiven =
    decision?.kind === 'choice'
      ? typeof decided.step === 'number'
      : typeof decided.right === 'boolean'
  if (!decision || !isGiven) return refuseUndecided(decision)
  return advance(board, rules, state, seat, decision.faces, decided)
}

/** Plays as much of a roll as has been decided. */
export function advance(
  board: Board,
  rules: Rules,
  state: GameState,
  seat: number | null,
  faces: Faces,
  decided?: Decided,
): Result<Played | Undecided, TurnRefusal | InvalidRoll> {
  if (!board.endFrom || !rules.turn) {
    throw new TypeError('Pass a board from parseBoard and rules from parseRules, not their JSON.')
  }
  const refusal = checkTurn(state, seat)
  if (refusal) return refuse(refusal)
  if (!areFaces(faces)) {
    return refuse({ code: 'invalid-roll', message: 'A roll is one or more whole numbers above 0.' })
  }
  const roll = rollOf([...faces])
  const step = decided?.step ?? undefined
  const right = decided?.right ?? undefined
  return rules.choice || rules.ask || step !== undefined || right !== undefined
    ? playDecisions(board, rules, state, roll, step, right)
    : ok(applyRoll(board, rules, state, roll, roll.total))
}

function areFaces(faces: Faces): boolean {
  if (!Array.isArray(faces)) return false
  for (let die = 0; die < faces.length; die++) {
    if (!Number.isSafeInteger(faces[die]) || faces[die] < 1) return false
  }
  return faces.length > 0
}
