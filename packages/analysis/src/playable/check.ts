import {
  type Board,
  type HouseRules,
  type Jump,
  makeRules,
  ok,
  parseHouseRules,
  type Result,
  type Rules,
  refuse,
  showValue,
} from '@ladders/engine'
import { Budget } from '../budget.ts'
import {
  type BoardInput,
  type InvalidInput,
  type InvalidOptions,
  isPositive,
  type RulesInput,
  readInput,
  readOptions,
} from '../options.ts'
import { withoutJump } from '../token/jumps.ts'
import { ALMOST_CERTAIN } from '../token/means.ts'
import type { ListedSquares, Worded } from '../token/traps.ts'
import { type Fault, findFault, type Limits } from './faults.ts'
import { alternativesTo, type Remedy } from './remedies.ts'

/** The most rolls that a playable game averages, by default. */
export const MAX_MEAN_ROLLS = 10_000

/** The steps that the check may take by default, and half as many again to look for a remedy. */
export const CHECK_BUDGET = 400_000_000

/** What trying a remedy costs in steps, beyond the check itself. */
const TRIAL_STEPS = 50_000

/** What to check. Every field has a default. */
export interface PlayableOptions {
  /** From 1 to 6; 2 by default. */
  readonly players?: number | undefined
  /** Rolls by all players in a whole game. `Infinity` refuses only games that may never end. */
  readonly maxMeanRolls?: number | undefined
  /** For the length of a game with `ask`. Whatever it is, any answer may be right or wrong. */
  readonly accuracy?: number | undefined
  /** `CHECK_BUDGET` by default. */
  readonly budget?: number | undefined
}

/**
 * Why a game should not be started, as plain JSON. The squares are the cause, or none if it has no
 * place. The message ends with the remedy, if there is one.
 */
export type Unplayable = (Fault | InvalidInput | InvalidOptions) &
  ListedSquares & {
    readonly remedy: Remedy | null
    /** The message's sentences after the first. */
    readonly followedBy?: readonly Worded[]
  }

/**
 * Checks, with bounded work, that every game of so many players ends, and soon enough.
 * No choice or answer may lead to a trap; the length is that of best play.
 * Given house rules rather than strategies, a refusal offers changed ones that pass the same check.
 */
export function checkPlayable(
  boardInput: BoardInput,
  rules: RulesInput,
  { players, accuracy, maxMeanRolls = MAX_MEAN_ROLLS, budget = CHECK_BUDGET }: PlayableOptions = {},
): Result<null, Unplayable> {
  const input = readInput(boardInput, rules)
  if (!input.ok) return refuse({ ...input.error, squares: [], remedy: null })
  const { board, rules: strategies } = input.value
  const settings = readOptions(board, { players, accuracy, budget })
  if (!settings.ok) return refuse({ ...settings.error, squares: [], remedy: null })
  if (!isPositive(maxMeanRolls)) {
    const message = `The most rolls that a game may average must be above 0, not ${showValue(maxMeanRolls)}.`
    return refuse({ code: 'invalid-options', message, squares: [], remedy: null })
  }
  const limits = {
    players: settings.value.players,
    accuracy: Math.min(settings.value.accuracy, ALMOST_CERTAIN),
    maxMeanRolls,
  }
  const fault = findFault(board, strategies, limits, new Budget(budget), true)
  if (!fault) return ok(null)

  // Listing so many rolls takes a second, and would fail again under the same dice and choice.
  const hasTooManyRolls =
    fault.code === 'unknown-dice' ||
    (strategies.choice !== undefined && fault.params?.task === 'moves')
  const search = new Budget(budget / 2)
  const house = parseHouseRules(rules)
  const remedy = house.ok ? findRemedy(board, house.value, hasTooManyRolls, limits, search) : null
  const suspects = 'squares' in fault ? fault.squares : []
  const refusal: Unplayable = { squares: [], ...fault, remedy }
  if (remedy) {
    const { description, reason, params } = remedy
    return refuse(
      withAdvice(refusal, description, {
        reason: 'mend-by-rules',
        params: { remedy: { reason, params } },
      }),
    )
  }
  const jump = !hasTooManyRolls && findJumpToRemove(board, strategies, suspects, limits, search)
  if (!jump) return refuse(refusal)
  const { from, to } = jump
  return refuse(
    withAdvice(refusal, `Remove the jump from ${from} to ${to}`, {
      reason: 'mend-by-removing',
      params: { from, to },
    }),
  )
}

function withAdvice(refusal: Unplayable, words: string, advice: Worded): Unplayable {
  const { message, followedBy = [] } = refusal
  return {
    ...refusal,
    message: `${message} ${words} to mend that.`,
    followedBy: [...followedBy, advice],
  }
}

function findRemedy(
  board: Board,
  house: HouseRules,
  hasTooManyRolls: boolean,
  limits: Limits,
  budget: Budget,
): Remedy | null {
  const rollsOf = ({ dice, choose }: HouseRules) => JSON.stringify([dice, choose])
  for (const remedy of alternativesTo(house)) {
    if (hasTooManyRolls && rollsOf(remedy.rules) === rollsOf(house)) continue
    if (!budget.spend(TRIAL_STEPS)) break
    if (!findFault(board, makeRules(remedy.rules), limits, budget)) return remedy
  }
  return null
}

/** Tries first the jumps that start on the squares suspected. */
function findJumpToRemove(
  board: Board,
  rules: Rules,
  suspects: readonly number[],
  limits: Limits,
  budget: Budget,
): Jump | null {
  const likely = suspects.flatMap((square) => board.jumpAt(square) ?? [])
  for (const jump of new Set([...likely, ...board.jumps])) {
    if (!budget.spend(TRIAL_STEPS + 500 * board.jumps.length + board.size)) break
    if (!findFault(withoutJump(board, jump), rules, limits, budget)) return jump
  }
  return null
}
