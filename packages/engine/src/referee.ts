import type { Board } from './board.ts'
import { type Faces, rollOf } from './dice.ts'
import { isWhole } from './input.ts'
import { moveToken } from './move.ts'
import { ok, type Refusal, type Result, refuse } from './result.ts'
import type { Rules } from './rules.ts'
import type { GameState } from './state.ts'
import type { Turn } from './turn.ts'

/** Why a seat may not roll now. */
export type TurnRefusal = Refusal<'game-over' | 'not-your-turn'>

/** Faces that no dice could show. */
export type InvalidRoll = Refusal<'invalid-roll'>

/** A roll played: what happened, and the state after it. */
export interface Played {
  readonly state: GameState
  readonly turn: Turn
}

/** Why a seat may not roll, or `null` if it may. Ask this before touching the dice. */
export function checkTurn(state: GameState, seat: number | null): TurnRefusal | null {
  if (state.seat === null) return { code: 'game-over', message: 'The game is over.' }
  if (state.seat !== seat) return { code: 'not-your-turn', message: "It's another player's turn." }
  return null
}

/** Plays one roll for a seat, by default the one whose turn it is. Changes none of its arguments. */
export function playTurn(
  board: Board,
  rules: Rules,
  state: GameState,
  faces: Faces,
  seat: number | null = state.seat,
): Result<Played, TurnRefusal | InvalidRoll> {
  if (!board.endFrom || !rules.turn) {
    throw new TypeError('Pass a board from parseBoard and rules from parseRules, not their JSON.')
  }
  const refusal = checkTurn(state, seat)
  if (refusal) return refuse(refusal)
  if (!areFaces(faces)) {
    return refuse({ code: 'invalid-roll', message: 'A roll is one or more whole numbers above 0.' })
  }
  return ok(play(board, rules, state, [...faces], state.seat!))
}

function areFaces(faces: Faces): boolean {
  if (!Array.isArray(faces)) return false
  for (const face of faces) if (!isWhole(face, 1, Number.MAX_SAFE_INTEGER)) return false
  return faces.length > 0
}

function play(board: Board, rules: Rules, state: GameState, faces: Faces, seat: number): Played {
  const from = state.squares[seat]!
  const roll = rollOf(faces)
  const move = moveToken(board, rules, from, state.memory, roll)
  const { landed, to, hindrance } = move

  const squares = [...state.squares]
  const captures = move.captures ? capture(squares, seat, to) : []
  squares[seat] = to

  const finished = to === board.goal
  const finishOrder = finished ? withFinisher(state, seat, rules.playOn) : state.finishOrder
  const over = finished && (!rules.playOn || finishOrder.length === squares.length)

  const turnsToMiss = [...state.turnsToMiss]
  turnsToMiss[seat]! += move.missTurns
  const missed: number[] = []
  let nextSeat: number | null = seat
  if (over) nextSeat = null
  else if (!move.extraRoll) nextSeat = passTurn(seat, finishOrder, turnsToMiss, missed)

  const setOut = hindrance === null || hindrance === 'finish'
  const bounce = setOut ? (rules.finish.bounceAt?.(from, roll.total, board) ?? null) : null
  const overshot = hindrance === 'finish' && bounce === null
  return {
    state: {
      rolls: state.rolls + 1,
      seat: nextSeat,
      squares,
      turnsToMiss,
      memory: move.memory,
      finishOrder,
    },
    turn: {
      index: state.rolls,
      seat,
      faces,
      from,
      landed,
      to,
      bounce,
      blocked: hindrance === 'entry' ? 'entry' : overshot ? 'overshoot' : null,
      forfeit: hindrance === 'forfeit',
      jumps: hindrance === null ? board.jumpsFrom(landed) : [],
      captures,
      effect: move.effect?.name ?? null,
      extraRoll: move.extraRoll,
      missed,
      place: finished ? state.finishOrder.length + 1 : null,
      nextSeat,
    },
  }
}

/** Sends the other tokens on a square to 0, in place, and gives their seats. */
function capture(squares: number[], seat: number, square: number): number[] {
  const captured: number[] = []
  for (let other = 0; other < squares.length; other++) {
    if (other === seat || squares[other] !== square) continue
    squares[other] = 0
    captured.push(other)
  }
  return captured
}

/** When playing on, the last player left takes the last place without reaching the goal. */
function withFinisher(state: GameState, seat: number, playOn: boolean): number[] {
  const order = [...state.finishOrder, seat]
  if (playOn && order.length === state.squares.length - 1) {
    order.push(state.squares.findIndex((_, other) => !order.includes(other)))
  }
  return order
}

/** The next seat to roll. Each seat passed over pays off a turn in place, and joins `missed`. */
function passTurn(
  seat: number,
  finished: readonly number[],
  turnsToMiss: number[],
  missed: number[],
): number {
  for (let next = seat; ; ) {
    next = (next + 1) % turnsToMiss.length
    if (finished.includes(next)) continue
    if (!(turnsToMiss[next]! > 0)) return next
    turnsToMiss[next]!--
    missed.push(next)
  }
}
