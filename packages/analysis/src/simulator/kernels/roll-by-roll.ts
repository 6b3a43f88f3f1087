import type { GameCounter } from '../counter.ts'
import { type Moves, STATE_SHIFT } from '../moves.ts'
import type { WordStream } from '../word-stream.ts'
import { fewNumbers, SHARED_TABLE, share, WINDOW } from './shared-arrays.ts'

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

/** Games of any kind, capture included, played a roll at a time in the order of the seats. */
export interface RollByRoll {
  readonly kind: 'roll-by-roll'
  /**
   * A row for each state: its square, then for each roll the move, with the square that it leads to
   * in place of the state, and that state's row. Last comes the row to which a captive goes.
   */
  readonly rows: Int32Array
  readonly width: number
  readonly start: Start
  /** How many more tokens must finish to end a game. */
  readonly finishers: number
}

export function makeRollByRoll(moves: Moves, start: Start, finishers: number): RollByRoll {
  const rolls = moves.chances.length
  const width = 2 + 2 * rolls
  const rows = new Int32Array(moves.states * width)
  for (let state = 0; state < moves.states; state++) {
    rows[state * width] = moves.squares[state]!
    rows[(state + 1) * width - 1] = moves.homes[state]! * width
    for (let roll = 0, at = state * width + 1; roll < rolls; roll++) {
      const move = moves.table[state * rolls + roll]!
      const next = move >>> STATE_SHIFT
      rows[at++] = move + ((moves.squares[next]! - next) << STATE_SHIFT)
      rows[at++] = next * width
    }
  }
  return { kind: 'roll-by-roll', rows, width, start, finishers }
}

/** The turns that a player who has finished misses: more than any game can have. */
const FOR_EVER = 0x7fffffff

/**
 * The game being played. Turns are numbered, missed ones included, and each token waits in a ring
 * at the number of its next turn, so one roll need not wait for the one before.
 */
const game = {
  window: WINDOW,
  /** By turn modulo 8: the row of the token's state, with its bits flipped if it misses that turn. */
  ring: /* @__PURE__ */ fewNumbers(),
  /** Beside a flipped row: the turns left to miss. */
  owed: /* @__PURE__ */ fewNumbers(),
  turn: 0,
  /** The next word in the window. */
  at: 0,
  /** The questions asked since the loop was last entered. */
  asked: 0,
}

const rollShared = /* @__PURE__ */ rollerFor(SHARED_TABLE)

export function playRollByRoll(
  kernel: RollByRoll,
  stream: WordStream,
  games: number,
  counter: GameCounter,
): void {
  const { rows, width, start } = kernel
  const { ring, owed } = game
  const rollUntilFinish = share(rows) ? rollShared : rollerFor(rows)
  const { states, finishOrder = [] } = start
  const players = states.length
  const queue = states.map((_, place) => {
    const seat = (start.seat + place) % players
    const row = states[seat]! * width
    const turnsToMiss = finishOrder.includes(seat) ? FOR_EVER : start.turnsToMiss[seat]!
    return { entry: turnsToMiss > 0 ? ~row : row, turnsToMiss }
  })
  const knownWinner = finishOrder[0] ?? -1
  game.at = 0

  for (let played = 0; played < games; played++) {
    game.turn = 0
    for (let place = 0; place < players; place++) {
      const first = queue[place]!
      ring[place] = first.entry
      owed[place] = first.turnsToMiss
    }

    const position = stream.passed + game.at
    let winner = knownWinner
    let seat = start.seat
    let rolls = 0
    for (let left = kernel.finishers; left > 0; ) {
      const began = game.turn & 7
      const finished = rollUntilFinish(began, players, width)
      counter.questions += game.asked
      seat = (seat + game.turn - began) % players
      rolls = stream.passed + game.at - position
      if (rolls > counter.maxRolls) break
      if (finished) {
        if (winner < 0) winner = (seat + players - 1) % players
        left--
      } else {
        stream.advance()
        game.at = 0
      }
    }

    if (rolls > counter.longest && !counter.noteLongest(rolls, position)) return
    counter.histogram[rolls]!++
    counter.wins[winner]!++
  }
}

/**
 * Makes the loop that rolls until a token finishes, which gives true, or until the window runs out.
 * `recent` holds the low six bits of each other token's square, side by side, so that one subtraction
 * finds whether any is like the mover's; only then are the tokens searched.
 * The bits of a move are spelt out, since an imported constant is read from memory: 1 is an extra
 * roll, 2 captures, 0xfc the turns missed, 0x100 the finish and 0x200 a question.
 */
function rollerFor(table: Int32Array): (turn: number, players: number, width: number) => boolean {
  return (firstTurn, seats, width) => {
    const rows = table
    const { window, ring, owed } = game
    const players = seats & 7
    let turn = firstTurn | 0
    let at = game.at | 0
    let move = 0
    game.asked = 0
    const home = (width - 1) | 0
    const ones = 0x1041041 >> (6 * (6 - players))
    const tops = ones << 5
    let recent = 0
    for (let ahead = 1; ahead < players; ahead++) {
      const other = ring[(turn + ahead) & 7]!
      recent = (recent << 6) | (rows[other ^ (other >> 31)]! & 63)
    }

    while (at < 16384) {
      const row = ring[turn & 7]!
      const later = (turn + players) & 7
      let to: number
      if (row < 0) {
        const left = (owed[turn & 7]! - 1) | 0
        owed[later] = left
        ring[later] = left === 0 ? ~row : row
        to = rows[~row]!
      } else {
        const entry = (row + (window[at]! << 1)) | 0
        at = (at + 1) | 0
        move = rows[(entry + 1) | 0]!
        const next = rows[(entry + 2) | 0]!
        to = move >> 10
        const unlike = recent ^ Math.imul(to & 63, ones)
        if (((unlike - ones) & ~unlike & tops) !== 0 && (move & 2) !== 0) {
          for (let ahead = 1; ahead < players; ahead++) {
            const other = ring[(turn + ahead) & 7]!
            const flipped = other >> 31
            const spared = (0 - (rows[other ^ flipped]! ^ to)) >> 31
            ring[(turn + ahead) & 7] =
              (other & spared) | ((flipped ^ rows[((other ^ flipped) + home) | 0]!) & ~spared)
          }
        }
        ring[later] = next

        if ((move & 0x3fd) !== 0) {
          if ((move & 0x200) !== 0) game.asked++
          if ((move & 1) !== 0) {
            ring[turn & 7] = next
            continue
          }
          if ((move & 0x1fc) !== 0) {
            ring[later] = ~next
            owed[later] = (move & 0x100) === 0 ? (move & 0xfc) >> 2 : FOR_EVER
          }
          if ((move & 0x100) !== 0) {
            turn = (turn + 1) | 0
            break
          }
        }
      }
      recent = (recent << 6) | (to & 63)
      turn = (turn + 1) | 0
    }
    game.turn = turn
    game.at = at
    return (move & 0x100) !== 0
  }
}
