import { type Board, type Jump, ok, parseBoard, refuse, unwrap } from '@ladders/engine'
import { Budget, EXTRA_SHARE } from '../budget.ts'
import type { Calculations } from '../calculations.ts'
import { solveMeanRolls } from '../choices/play.ts'
import { derive, type Figure, inRange, type NoFigure, tooMuchWork } from '../figure.ts'
import { remakeMove } from './chain.ts'
import { compileMoves } from './compile.ts'

/** What building a board costs in steps, for each of its jumps. */
const JUMP_STEPS = 500

/** What one jump does to one token's game. */
export interface JumpFigures {
  readonly from: number
  readonly to: number
  /** How often it is taken in a game. */
  readonly hits: number
  /** The rolls expected with it, less those without it: below 0 if it saves rolls. */
  readonly addedRolls: number | null
  /** Why `addedRolls` is `null`. */
  readonly reason: NoFigure | null
}

/** Hits in a game: by square, and in the order of the board's jumps. */
export interface Landings {
  readonly squares: number[]
  readonly jumps: number[]
}

export function countLandings(calculations: Calculations): Figure<Landings> {
  const { board, rules } = calculations
  return derive(calculations.solved(), ({ chain }) =>
    derive(calculations.visits(), (visits) => {
      const landed = new Float64Array(chain.size + 1)
      const carried = new Float64Array(chain.size + 1)
      const jumped = new Float64Array(chain.size + 1)
      let total = 0
      visits.forEach((count, state) => {
        if (count === 0) return
        total += count
        chain.probabilities.forEach((probability, column) => {
          const move = remakeMove(board, rules, chain, state * chain.rolls.length + column)
          if (move.hindrance !== null) return
          landed[move.landed]! += count * probability
          if (move.to === move.landed) return
          carried[move.to]! += count * probability
          jumped[move.landed]! += count * probability
        })
      })
      const squares = Array.from(landed, (hits, square) => hits + carried[square]!)
      return derive(inRange(total), () => ok({ squares, jumps: jumpHits(board, jumped) }))
    }),
  )
}

/** A jump is also taken by each token that another jump hands on to it. */
function jumpHits(board: Board, hits: Float64Array): number[] {
  const onward = (jump: Jump) =>
    board.endFrom(jump.from) === jump.to ? undefined : board.jumpAt(jump.to)
  const feeders = new Int32Array(hits.length)
  for (const jump of board.jumps) if (onward(jump)) feeders[jump.to]!++
  const ready = board.jumps.filter(({ from }) => feeders[from] === 0)
  for (const jump of ready) {
    const next = onward(jump)
    if (!next) continue
    hits[next.from]! += hits[jump.from]!
    if (--feeders[next.from]! === 0) ready.push(next)
  }
  return board.jumps.map(({ from }) => hits[from]!)
}

/** Solves the board again without each jump, and stops as soon as the rest would pass the budget. */
export function jumpWorths(calculations: Calculations, hits: readonly number[]): JumpFigures[] {
  const { board, rules } = calculations
  const budget = new Budget(calculations.budget / EXTRA_SHARE)
  let mean = calculations.mean()
  return board.jumps.map((jump, index) => {
    const before = budget.left
    let added = derive(mean, (rolls) =>
      // A snake that is always avoided or escaped still changes the game.
      hits[index] === 0 && !rules.choice && !rules.ask
        ? ok(0)
        : derive(meanWithout(calculations, jump, budget), (without) => ok(rolls - without)),
    )
    if (
      (before - budget.left) * (board.jumps.length - index - 1) > budget.left ||
      isOverBudget(added)
    ) {
      mean = tooMuchWork('jumps')
      if (!added.ok) added = mean
    }
    const { from, to } = jump
    const worth = added.ok
      ? { addedRolls: added.value, reason: null }
      : { addedRolls: null, reason: added.error }
    return { from, to, hits: hits[index]!, ...worth }
  })
}

function isOverBudget(figure: Figure<number>): boolean {
  return !figure.ok && figure.error.code === 'over-budget'
}

function meanWithout(
  { board, rules, from, accuracy }: Calculations,
  jump: Jump,
  budget: Budget,
): Figure<number> {
  if (!budget.spend(JUMP_STEPS * board.jumps.length)) return tooMuchWork('rebuild')
  const moves = compileMoves(withoutJump(board, jump), rules, accuracy, budget)
  if (!moves.ok) return refuse({ ...moves.error, code: 'over-budget' })
  const mean = solveMeanRolls(moves.value, from, budget)
  if (mean.ok || mean.error.code !== 'trap') return mean
  return refuse({
    code: 'trap',
    reason: 'trap-without-jump',
    message: 'Without this jump a token could be stranded.',
  })
}

/** Keeps effects of the caller's own, which the board's JSON would lose. */
export function withoutJump({ size, goal, chains, jumps, effects }: Board, jump: Jump): Board {
  const others = jumps.filter((other) => other !== jump)
  return unwrap(parseBoard({ size, goal, chains, jumps: others, effects }))
}
