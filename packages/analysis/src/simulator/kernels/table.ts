import { CAPTURES, EXTRA_ROLL, MISSED_SHIFT } from '../../token/chain.ts'
import { FINISHES, type Moves, STATE_SHIFT } from '../moves.ts'
import type { Tally } from '../tally.ts'
import type { Tape } from '../tape.ts'

/** Where the tokens stand when each game begins. */
export interface Start {
  /** Who rolls first. */
  readonly seat: number
  /** By seat. */
  readonly states: readonly number[]
  /** By seat. */
  readonly turnsToMiss: readonly number[]
  /** The seats that have finished already, the winner first. */
  readonly finishOrder?: readonly number[]
}

/** Games of any kind, capture included, played a roll at a time in the order of the table. */
export interface Table {
  readonly kind: 'table'
  readonly moves: Int32Array
  readonly width: number
  /** By state. State 0 is square 0, where a captured token goes. */
  readonly squares: Int32Array
  readonly start: Start
  /** How many more tokens must finish to end a game. */
  readonly finishers: number
}

export function makeTable(moves: Moves, start: Start, finishers: number): Table {
  const { table, squares, rolls } = moves
  return { kind: 'table', moves: table, width: rolls.length, squares, start, finishers }
}

const MISSES = 0xff & (0xff << MISSED_SHIFT)

export function playTable(table: Table, tape: Tape, games: number, tally: Tally): void {
  const { moves, width, squares, start } = table
  const players = start.states.length
  const tokens = new Int32Array(players)
  const standing = new Int32Array(players)
  const turnsToMiss = new Int32Array(players)
  /** By square: a bit for each seat whose token is there. */
  const occupants = new Uint8Array(squares.reduce((a, b) => Math.max(a, b)) + 1)
  const finishedAtStart = start.finishOrder?.reduce((bits, seat) => bits | (1 << seat), 0) ?? 0
  const firstWinner = start.finishOrder?.[0] ?? -1
  const { window } = tape
  let at = 0

  for (let game = 0; game < games; game++) {
    /** A bit for each seat that has finished, and for each that has a turn to miss or has finished. */
    let finished = finishedAtStart
    let absent = finished
    for (let seat = 0; seat < players; seat++) occupants[standing[seat]!] = 0
    for (let seat = 0; seat < players; seat++) {
      tokens[seat] = start.states[seat]!
      standing[seat] = squares[start.states[seat]!]!
      occupants[standing[seat]!]! |= 1 << seat
      turnsToMiss[seat] = start.turnsToMiss[seat]!
      if (turnsToMiss[seat]! > 0) absent |= 1 << seat
    }
    const position = tape.passed + at
    let seat = start.seat
    let winner = firstWinner
    let left = table.finishers

    for (;;) {
      while (at < window.length) {
        const move = moves[(Math.imul(tokens[seat]!, width) + window[at++]!) | 0]!
        const bit = 1 << seat
        const to = squares[move >> STATE_SHIFT]!
        tokens[seat] = move >> STATE_SHIFT
        occupants[standing[seat]!]! ^= bit
        standing[seat] = to
        const others = occupants[to]!
        occupants[to] = others | bit

        if ((others & (-(move & CAPTURES) >> 1)) !== 0) {
          occupants[to] = bit
          occupants[0]! |= others
          for (let rest = others; rest !== 0; rest &= rest - 1) {
            const captured = 31 - Math.clz32(rest & -rest)
            tokens[captured] = 0
            standing[captured] = 0
          }
        }
        if ((move & (EXTRA_ROLL | MISSES | FINISHES)) !== 0) {
          if ((move & EXTRA_ROLL) !== 0) continue
          absent |= bit
          turnsToMiss[seat] = (move & MISSES) >> MISSED_SHIFT
          if ((move & FINISHES) !== 0) {
            finished |= bit
            if (winner < 0) winner = seat
            if (--left === 0) break
          }
        }
        for (;;) {
          seat = (seat + 1) & ((seat + 1 - players) >> 31)
          if (((absent >> seat) & 1) === 0) break
          if (((finished >> seat) & 1) === 0 && --turnsToMiss[seat]! === 0) absent ^= 1 << seat
        }
      }
      const rolls = tape.passed + at - position
      if (left === 0 || rolls > tally.maxRolls) {
        if (rolls > tally.longest && !tally.noteLongest(rolls, position)) return
        tally.histogram[rolls]!++
        tally.wins[winner]!++
        break
      }
      at = tape.advance()
    }
  }
}
