import type { EffectName } from './effects.ts'
import type { FaultList, Path } from './input.ts'
import type { Refusal } from './result.ts'

/** The most squares that a board can have. */
export const MAX_SQUARES = 1_000_000

/** The most UTF-16 code units in a board's name or a jump's label. */
export const MAX_TEXT_LENGTH = 200

/** A snake, a ladder or a portal: {@link jumpKind} says which. */
export interface Jump {
  readonly from: number
  readonly to: number
  readonly label?: string
  readonly look?: 'portal'
}

/** What people call a jump. The kinds play alike. */
export type JumpKind = 'ladder' | 'snake' | 'portal'

/** A jump is a portal if it has that look, and otherwise a ladder going up or a snake going down. */
export function jumpKind({ from, to, look }: Jump): JumpKind {
  return look ?? (to > from ? 'ladder' : 'snake')
}

/** What a jump that ends on another's start does. */
export type Chains = 'forbid' | 'follow' | 'oneHop'

/** A board as files and messages hold it. Nothing says that it is valid: see `parseBoard`. */
export interface BoardJson {
  readonly name?: string
  readonly size: number
  readonly goal?: number
  readonly columns?: number
  readonly chains?: Chains
  readonly jumps: readonly Jump[]
  readonly effects?: readonly { readonly square: number; readonly effect: EffectName }[]
}

/** Each way in which a board can be wrong. */
export type BoardFaultCode =
  | 'wrong-shape'
  | 'unknown-field'
  | 'not-whole'
  | 'size-out-of-range'
  | 'off-board'
  | 'jump-goes-nowhere'
  | 'jump-on-goal'
  | 'jumps-share-start'
  | 'jump-lands-on-jump'
  | 'jumps-loop'
  | 'effects-share-square'
  | 'effect-on-goal'
  | 'effect-on-jump'

/** One thing wrong with a board. */
export interface BoardFault extends Refusal<BoardFaultCode> {
  /** The squares at fault, up to 100 of a loop; none when the fault is not about a square. */
  readonly squares: readonly number[]
  readonly path: Path
}

/** Why a board cannot be built. */
export interface InvalidBoard extends Refusal<'invalid-board'>, FaultList<BoardFault> {}
