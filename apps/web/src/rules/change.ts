import type { HouseRules } from '@ladders/engine'

/** Applies a change to the rules, or gives the reason why the engine refuses it. */
export type ChangeRules = (change: Partial<HouseRules>) => string | undefined

/** What each group of fields in the editor takes. */
export interface RuleFieldsProps {
  rules: HouseRules
  change: ChangeRules
}
