/** What a square does to a token that arrives on it. */
export interface EffectOutcome {
  /** Ends the turn, and the player misses this many more. */
  readonly missTurns?: number
  /** The player rolls again, unless the turn rule has ended the turn. */
  readonly rollAgain?: boolean
  /** Carries the token to a square from 0 to the size, where no further jump or effect applies. */
  readonly moveTo?: number
}

/** A square effect. `apply` must be pure, so that analysis can tabulate it. */
export interface Effect {
  readonly name: string
  apply(square: number, total: number): EffectOutcome
}

/** The effects that a board file can name. */
export type EffectName = 'skipTurn' | 'rollAgain'

export const builtInEffects: readonly (Effect & { readonly name: EffectName })[] = [
  { name: 'skipTurn', apply: () => ({ missTurns: 1 }) },
  { name: 'rollAgain', apply: () => ({ rollAgain: true }) },
]

/** Every {@link EffectName}, for menus and legends. */
export const effectNames: readonly EffectName[] = /* @__PURE__ */ builtInEffects.map(
  ({ name }) => name,
)
