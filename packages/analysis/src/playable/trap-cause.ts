import { type Board, jumpKind, type Refusal, type Rules } from '@ladders/engine'
import type { Budget } from '../budget.ts'
import { type MoveTable, remakeMove, squareOfState } from '../token/chain.ts'
import { findClosedStates, listMarked, markLeadingTo, reachableFrom } from '../token/graph.ts'
import { describeTrap, nameSquares } from '../token/traps.ts'

/** What asking the engine where a move lands costs, in steps. */
const LANDING_STEPS = 30

/** Why tokens get trapped, and the squares to look at. */
export interface TrapCause extends Omit<Refusal, 'code'> {
  /**
   * `wall`: no roll gets past the jumps that start on the squares.
   * `one-way`: only the jumps that start on the squares carry a token to where it cannot finish.
   * `dead-end`: tokens end up on the squares, and the dice and the finish rule keep them there.
   */
  readonly cause: 'wall' | 'one-way' | 'dead-end'
  /** Ascending. */
  readonly squares: readonly number[]
}

/** By move: the start of the jump that it takes, or 0 if it takes none. */
type JumpsTaken = Int32Array

/** For a chain on which a token that starts on 0 can get stuck. */
export function findTrapCause(
  board: Board,
  rules: Rules,
  chain: MoveTable,
  stuck: Uint8Array,
  budget: Budget,
): TrapCause {
  const ends = [...listMarked(findClosedStates(chain, [0]))].filter((state) => stuck[state] === 1)
  if (budget.spend(LANDING_STEPS * chain.next.length)) {
    const taken = listJumpsTaken(board, rules, chain)
    const wall = widen(board, findWall(chain, taken, countWalls(chain, taken, stuck, budget), ends))
    if (wall.length > 0) {
      const { words, params } = nameJumps(board, wall)
      const message = `No roll gets a token past ${words}, so it has no way to finish.`
      return { cause: 'wall', reason: 'trap-wall', squares: wall, message, params }
    }
    const entrances = findEntrances(chain, taken, stuck)
    if (entrances.length > 0) {
      const { words, params } = nameJumps(board, entrances)
      const message = `A token that takes ${entrances.length > 1 ? 'one of ' : ''}${words} can be left with no way to finish.`
      return { cause: 'one-way', reason: 'trap-one-way', squares: entrances, message, params }
    }
  }
  const squares = ascending(ends.map((state) => squareOfState(chain, state)))
  return { ...describeTrap(squares), cause: 'dead-end', squares }
}

function listJumpsTaken(board: Board, rules: Rules, chain: MoveTable): JumpsTaken {
  const taken = new Int32Array(chain.next.length)
  for (let move = 0; move < taken.length; move++) {
    if (Math.floor(move / chain.rolls.length) === chain.goal) continue
    const { hindrance, landed, to } = remakeMove(board, rules, chain, move)
    // An answer can leave a token on the start of a jump.
    if (hindrance === null && to !== landed && board.jumpAt(landed)) taken[move] = landed
  }
  return taken
}

/**
 * By state: the fewest times that a token would have to stay on the start of a jump, in order to
 * finish. -1 if that would not help, or the budget ran out first.
 */
function countWalls(
  chain: MoveTable,
  taken: JumpsTaken,
  stuck: Uint8Array,
  budget: Budget,
): Int32Array {
  const walls = Int32Array.from(stuck, (isStuck) => -isStuck)
  const isCounted = stuck.map((isStuck) => 1 - isStuck)
  for (let count = 1; budget.spend(4 * taken.length); count++) {
    taken.forEach((start, move) => {
      if (start > 0 && walls[start]! >= 0) isCounted[Math.floor(move / chain.rolls.length)] = 1
    })
    markLeadingTo(chain, isCounted)
    const found = listMarked(isCounted).filter((state) => walls[state]! < 0)
    if (found.length === 0) break
    for (const state of found) walls[state] = count
  }
  return walls
}

/** The starts of the jumps on all the easiest ways out from where tokens end up. */
function findWall(
  { next, rolls }: MoveTable,
  taken: JumpsTaken,
  walls: Int32Array,
  ends: readonly number[],
): Set<number> {
  const wall = new Set<number>()
  const visited = new Set(ends)
  for (const state of visited) {
    const left = walls[state]!
    if (left <= 0) continue
    for (let move = state * rolls.length; move < (state + 1) * rolls.length; move++) {
      const start = taken[move]!
      if (walls[next[move]!] === left) visited.add(next[move]!)
      if (start === 0 || walls[start] !== left - 1) continue
      wall.add(start)
      visited.add(start)
    }
  }
  return wall
}

/** Adds the jumps that stand side by side with a wall's and go the same way, as people see it. */
function widen(board: Board, wall: Set<number>): number[] {
  const goesDown = (square: number) => board.jumpAt(square)!.to < square
  for (const square of wall) {
    for (const beside of [square - 1, square + 1]) {
      if (board.jumpAt(beside) && goesDown(beside) === goesDown(square)) wall.add(beside)
    }
  }
  return ascending(wall)
}

/** The starts of the jumps that take a token into a trap. None, if a plain roll can too. */
function findEntrances(chain: MoveTable, taken: JumpsTaken, stuck: Uint8Array): number[] {
  const reached = reachableFrom(chain, [0])
  const starts = new Set<number>()
  chain.next.forEach((target, move) => {
    const state = Math.floor(move / chain.rolls.length)
    if (reached[state] === 1 && stuck[state] === 0 && stuck[target] === 1) starts.add(taken[move]!)
  })
  return starts.has(0) ? [] : ascending(starts)
}

/** Such as `the snakes on squares 94 to 99`. */
function nameJumps(board: Board, starts: readonly number[]) {
  const kinds = new Set(starts.map((start) => jumpKind(board.jumpAt(start)!)))
  const kind = kinds.size === 1 ? [...kinds][0] : 'jump'
  const { words, params } = nameSquares(starts)
  return {
    words: `the ${kind}${starts.length > 1 ? 's' : ''} on ${words}`,
    params: { ...params, kind },
  }
}

function ascending(squares: Iterable<number>): number[] {
  return [...new Set(squares)].sort((a, b) => a - b)
}
