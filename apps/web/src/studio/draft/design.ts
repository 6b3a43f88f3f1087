import type { BoardJson, HouseRules } from '@ladders/engine'
import { classicRules } from '../../rules/presets.ts'

/** A board with its house rules. The board has whole numbers and can be drawn, but may have faults. */
export interface Design {
  readonly board: BoardJson
  readonly rules: HouseRules
}

export const blankDesign: Design = { board: { size: 100, jumps: [] }, rules: classicRules }

export function nameOf(board: BoardJson): string {
  return board.name?.trim() || 'Untitled board'
}

/** Whether it holds nothing that took any work. */
export function isBlank({ board: { name, jumps, effects = [] } }: Design): boolean {
  return !name && jumps.length + effects.length === 0
}

/** Equal for designs that differ only in order or in defaults left out. */
export function fingerprintOf({ board, rules }: Design): string {
  const { name = '', size, goal = size, columns, chains = 'forbid', effects = [] } = board
  const jumps = board.jumps.map(({ from, to, label, look }) => [from, to, label || '', look].join())
  const special = effects.map(({ square, effect }) => `${square} ${effect}`)
  return JSON.stringify([name, size, goal, columns, chains, jumps.sort(), special.sort(), rules])
}
