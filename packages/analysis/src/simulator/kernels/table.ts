import { MAX_SQUARES } from '@ladders/engine'
import type { Moves } from '../moves.ts'
import { fewNumbers, SHARED_TABLE, SHARED_WINDOW, share } from '../scratch.ts'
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
  /** A row for each state: its square, then its moves. State 0 is square 0, where captives go. */
  readonly rows: Int32Array
  readonly width: number
  readonly start: Start
  /** How many more tokens must finish to end a game. */
  readonly finishers: number
}

export function makeTable(moves: Moves, start: Start, finishers: number): Table {
  const rolls = moves.rolls.length
  const width = rolls + 1
  const rows = new Int32Array(moves.states * width)
  for (let state = 0; state < moves.states; state++) {
    rows[state * width] = moves.squares[state]!
    for (let roll = 0; roll < rolls; roll++)
      rows[state * width + 1 + roll] = moves.table[state * rolls + roll]!
  }
  return { kind: 'table', rows, width, start, finishers }
}

/** The turns that a player who has finished misses: more than any game can have. */
const FOR_EVER = 0x7fffffff

/** The game being played. */
const game = {
  window: SHARED_WINDOW,
  /** By seat: the row of its token's state. */
  tokens: /* @__PURE__ */ fewNumbers(),
  turnsToMiss: /* @__PURE__ */ fewNumbers(),
  /**
   * By square: a bit for each seat whose token is there. A capture only wipes the other bits; a
   * token that finds its own gone, when next it rolls, goes from square 0.
   */
  occupants: /* @__PURE__ */ new Uint8Array(MAX_SQUARES + 1),
  /** Whose turn is next, unless they miss it. */
  seat: 0,
  /** A bit for each seat with turns to miss. */
  absent: 0,
  /** The next word in the window. */
  at: 0,
}

const rollShared = /* @__PURE__ */ rollerFor(SHARED_TABLE)

export function playTable(table: Table, tape: Tape, games: number, tally: Tally): void {
  const { rows, width, start } = table
  const { tokens, turnsToMiss, occupants } = game
  const rollUntilFinish = share(rows) ? rollShared : rollerFor(rows)
  const { states, finishOrder = [] } = start
  const players = states.length
  const seats = states.map((state, seat) => ({
    row: state * width,
    square: rows[state * width]!,
    turnsToMiss: finishOrder.includes(seat) ? FOR_EVER : start.turnsToMiss[seat]!,
  }))
  const absent = seats.reduce((bits, seat, at) => bits | (Math.sign(seat.turnsToMiss) << at), 0)
  const knownWinner = finishOrder[0] ?? -1
  game.at = 0

  for (let played = 0; played < games; played++) {
    for (let seat = 0; seat < players; seat++) {
      const first = seats[seat]!
      tokens[seat] = first.row
      turnsToMiss[seat] = first.turnsToMiss
      occupants[first.square]! |= 1 << seat
    }
    game.seat = start.seat
    game.absent = absent

    const position = tape.passed + game.at
    let winner = knownWinner
    let rolls = 0
    for (let left = table.finishers; left > 0; ) {
      const finished = rollUntilFinish(width, players)
      rolls = tape.passed + game.at - position
      if (rolls > tally.maxRolls) break
      if (finished) {
        if (winner < 0) winner = game.seat
        left--
      } else game.at = tape.advance()
    }

    for (let seat = 0; seat < players; seat++) occupants[rows[tokens[seat]!]!] = 0
    if (rolls > tally.longest && !tally.noteLongest(rolls, position)) return
    tally.histogram[rolls]!++
    tally.wins[winner]!++
  }
}

/**
 * Makes the loop that rolls until a token finishes, which gives true and leaves its seat in `game`,
 * or until the window runs out. The bits of a move are spelt out, since an imported constant is read
 * from memory: 1 is an extra roll, 2 captures, 0xfc the turns missed and 0x100 the finish.
 */
function rollerFor(table: Int32Array): (width: number, players: number) => boolean {
  return (rowWidth, seats) => {
    const rows = table
    const { window, tokens, turnsToMiss, occupants } = game
    const width = rowWidth | 0
    const players = seats & 7
    let seat = game.seat & 7
    let absent = game.absent | 0
    let at = game.at | 0
    let move = 0

    while (at < 4096) {
      const bit = 1 << seat
      if ((absent & bit) !== 0) {
        const owed = (turnsToMiss[seat]! - 1) | 0
        turnsToMiss[seat] = owed
        if (owed === 0) absent ^= bit
        seat = (seat + 1) & ((seat + 1 - players) >> 31)
        continue
      }
      let row = tokens[seat]!
      const from = rows[row]!
      const company = occupants[from]!
      occupants[from] = company & ~bit
      if ((company & bit) === 0) row = 0

      move = rows[(row + 1 + window[at]!) | 0]!
      at = (at + 1) | 0
      const next = Math.imul(move >> 9, width)
      const to = rows[next]!
      tokens[seat] = next
      occupants[to] = (occupants[to]! & ~((move << 30) >> 31)) | bit

      if ((move & 0x1fd) !== 0) {
        if ((move & 1) !== 0) continue
        absent |= bit
        turnsToMiss[seat] = (move & 0x100) === 0 ? (move & 0xfc) >> 2 : FOR_EVER
        if ((move & 0x100) !== 0) break
      }
      seat = (seat + 1) & ((seat + 1 - players) >> 31)
    }
    game.seat = seat
    game.absent = absent
    game.at = at
    return (move & 0x100) !== 0
  }
}
