import {
  type Board,
  type GameState,
  ok,
  playTurn,
  type Refusal,
  type Result,
  type Rules,
  refuse,
  startState,
  unwrap,
} from '@ladders/engine'
import { Budget, type OverBudget, overBudget } from '../budget.ts'
import { CAPTURES, decidedRoll, type MoveTable, stateAt } from '../token/chain.ts'
import { markLeadingTo } from '../token/graph.ts'
import { type ListedSquares, listSquares, nameSquares } from '../token/traps.ts'
import { canAlwaysSlipPast } from './slip-past.ts'

/** What one roll by the referee, and looking up its state, cost in steps. */
const REFEREE_STEPS = 1000

/** Tokens can reach a position from which they knock each other back for ever, on the squares listed. */
export interface EndlessCapture extends Refusal<'endless-capture'>, ListedSquares {}

/** Whether what one token does can change another's game. */
export function tokensInteract({ allFlags }: MoveTable, players: number): boolean {
  return players > 1 && (allFlags & CAPTURES) !== 0
}

/** Proves that some of the table's moves always end a game. For a start that leads to no trap. */
export function checkCapturesEnd(
  board: Board,
  rules: Rules,
  chain: MoveTable,
  { players, from }: { readonly players: number; readonly from: number },
  budget: Budget = new Budget(),
): Result<null, EndlessCapture | OverBudget> {
  if (!tokensInteract(chain, players) || canAlwaysSlipPast(chain, from, budget)) return ok(null)

  // Only games with few choices are left, so the referee plays them all. State 0 is the end.
  const start = { ...unwrap(startState(players)), squares: new Array(players).fill(from) }
  const found: GameState[] = [start, start]
  const numbers = new Map([[keyOf(start), 1]])
  const next: number[] = chain.rolls.map(() => 0)
  let played = 1
  for (; played < found.length && budget.spend(REFEREE_STEPS * chain.rolls.length); played++) {
    const before = found[played]!
    const first = stateAt(chain, before.squares[before.seat!]!, before.memory) * chain.rolls.length
    for (let move = first; move < first + chain.rolls.length; move++) {
      const { state } = unwrap(playTurn(board, rules, before, decidedRoll(chain, move)))
      const key = keyOf(state)
      if (state.seat !== null && !numbers.has(key)) numbers.set(key, found.push(state) - 1)
      next.push(numbers.get(key) ?? 0)
    }
  }

  // A state not played from gets the benefit of the doubt, so an endless game found is a real one.
  const graph = { states: played, next: next.map((target) => (target < played ? target : 0)) }
  const ends = new Uint8Array(played).fill(1, 0, 1)
  if (markLeadingTo(graph, ends) === 0) {
    if (played === found.length) return ok(null)
    return refuse(overBudget('captures'))
  }
  const visited = found.flatMap((state, number) => (ends[number] === 0 ? state.squares : []))
  const squares = [...new Set(visited)].sort((a, b) => a - b)
  const { words, params } = nameSquares(squares)
  const message = `With ${players} players, captures can hold the tokens on ${words} for ever.`
  return refuse({
    code: 'endless-capture',
    reason: 'endless-capture',
    message,
    params: { ...params, players },
    ...listSquares(squares),
  })
}

function keyOf({ seat, squares, turnsToMiss, memory }: GameState): string {
  return `${seat} ${squares} ${turnsToMiss} ${memory}`
}
