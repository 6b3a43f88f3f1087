import type { BoardJson, HouseRules } from '@ladders/engine'
import type { DroppedRule } from '../race.ts'

/** A board and rules as a race plays them, and what had to go. */
export interface RaceSetup {
  readonly board: BoardJson
  readonly rules: HouseRules
  readonly dropped: readonly DroppedRule[]
}

/**
 * What applies of a valid board and rules where nobody waits for a turn: the dice, the entry, the
 * finish, the jumps and the choice. Each of the squares' effects is about turns, so they all go.
 */
export function raceSetupOf(given: BoardJson, house: HouseRules): RaceSetup {
  const { effects = [], ...board } = given
  const { dice, finish, enterOn, choose, extraRoll, capture, playOn, ask } = house
  const rules: HouseRules = {
    dice,
    finish,
    ...(enterOn && { enterOn }),
    capture: false,
    playOn: false,
    ...(choose && { choose }),
    ask: 'rolls',
  }
  const dropped = new Set<DroppedRule>()
  if (extraRoll) dropped.add('extraRoll')
  if (capture) dropped.add('capture')
  if (playOn) dropped.add('playOn')
  if (ask === 'jumps') dropped.add('ask')
  for (const { effect } of effects) dropped.add(effect)
  return { board, rules, dropped: [...dropped] }
}
