import type { Board } from './board.ts'
import type { Roll } from './dice.ts'
import { moveToken } from './move.ts'
import type { Rules } from './rules.ts'
import type { GameState } from './state.ts'
import type { Turn } from './turn.ts'

/** A roll played: what happened, and the state after it. */
export interface Played {
  readonly state: GameState
  readonly turn: Turn
}

/** Moves the token whose turn it is, captures, and passes the turn on. Checks nothing. */
export function applyRoll(
  board: Board,
  rules: Rules,
  state: GameState,
  roll: Roll,
  step: number,
  right?: boolean,
): Played {
  const seat = state.seat!
  const from = state.squares[seat]!
  const move = moveToken(board, rules, from, state.memory, roll, step, right)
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

  const setOut = step > 0 && (hindrance === null || hindrance === 'finish')
  const bounce = setOut ? (rules.finish.bounceAt?.(from, step, board) ?? null) : null
  const overshot = setOut && hindrance === 'finish' && bounce === null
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
      faces: roll.faces,
      from,
      landed,
      to,
      bounce,
      blocked: hindrance === 'entry' ? 'entry' : overshot ? 'overshoot' : null,
      forfeit: hindrance === 'forfeit',
      jumps: hindrance === null && (to !== landed || move.effect) ? board.jumpsFrom(landed) : [],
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
    if (finished.length > 0 && finished.includes(next)) continue
    if (!(turnsToMiss[next]! > 0)) return next
    turnsToMiss[next]!--
    missed.push(next)
  }
}
