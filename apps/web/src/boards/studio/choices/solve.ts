import { bestPlay, measureSkill, type RatedStep, rateSteps, type Skill } from '@ladders/analysis'
import { type Faces, makeRules, ok, parseBoard, type Result, unwrap } from '@ladders/engine'
import type { Design } from '../draft/design.ts'

/** What one roll offers on one square, at the start of a turn. */
export interface Offer {
  /** The best first, and the others from better to worse. */
  readonly steps: readonly RatedStep[]
  /** The best step is not the one that ends highest. */
  readonly isSubtle: boolean
}

/** By square, with 0 for the start. Null where no token rolls. */
export type BestMoves = readonly (Offer | null)[]

/** Takes a design whose board is valid, and faces that its dice can show. */
export function bestMovesOf(design: Design, faces: Faces, accuracy: number): Result<BestMoves> {
  const board = unwrap(parseBoard(design.board))
  const rules = makeRules(design.rules)
  const best = bestPlay(board, rules, { accuracy })
  if (!best.ok) return best

  function offerOn(square: number): Offer | null {
    // Only a question can leave a token on the start of a jump.
    if (board.jumpAt(square) && rules.ask !== 'jumps') return null
    const rated = rateSteps(board, rules, unwrap(best), { square, faces })
    if (!rated.ok) return null
    const steps = rated.value.toSorted((a, b) => +b.best - +a.best || a.turns - b.turns)
    const { to, turns } = steps[0]!
    const isSubtle = to !== board.goal && steps.some((step) => step.to > to && step.turns > turns)
    return { steps, isSubtle }
  }
  return ok(Array.from({ length: board.size + 1 }, (_, square) => offerOn(square)))
}

/** Takes a design whose board is valid. */
export function skillOf({ board, rules }: Design, accuracy: number): Result<Skill> {
  return measureSkill(unwrap(parseBoard(board)), makeRules(rules), { accuracy })
}
