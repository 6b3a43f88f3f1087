import type { BoardJson, EffectName, HouseRules, Jump } from '@ladders/engine'
import { classicRules } from '@ladders/text'
import { galleryText } from '../../../language/gallery-text.ts'
import { text } from '../../../language/text.ts'

export function addJump(board: BoardJson, jump: Jump): BoardJson {
  return { ...board, jumps: [...board.jumps, jump] }
}

export function changeJump(board: BoardJson, index: number, change: Partial<Jump>): BoardJson {
  return { ...board, jumps: board.jumps.with(index, { ...board.jumps[index]!, ...change }) }
}

export function removeJump(board: BoardJson, index: number): BoardJson {
  return { ...board, jumps: board.jumps.toSpliced(index, 1) }
}

/** Replaces whatever effects a square has. */
export function setEffect(board: BoardJson, square: number, effect?: EffectName): BoardJson {
  const others = (board.effects ?? []).filter((entry) => entry.square !== square)
  return { ...board, effects: effect ? [...others, { square, effect }] : others }
}

/** A goal on the last square is left unstated, so that it follows the size. */
export function setGoal(board: BoardJson, goal: number): BoardJson {
  return { ...board, goal: goal === board.size ? undefined : goal }
}

/** Jumps and effects past the new size stay, as faults, so that a slip of the finger loses none. */
export function setSize(board: BoardJson, size: number): BoardJson {
  return { ...board, size, goal: board.goal === board.size ? undefined : board.goal }
}

/** The indexes of the jumps that start on a square, then of those that end on it. */
export function jumpsTouching({ jumps }: BoardJson, square: number): number[] {
  const where = (end: 'from' | 'to') =>
    jumps.flatMap((jump, index) => (jump[end] === square ? [index] : []))
  return [...new Set([...where('from'), ...where('to')])]
}

/** A board with its house rules. The board has whole numbers and can be drawn, but may have faults. */
export interface Design {
  readonly board: BoardJson
  readonly rules: HouseRules
}

export const blankDesign: Design = { board: { size: 100, jumps: [] }, rules: classicRules }

export function nameOf(board: BoardJson): string {
  return text.boardName(board) ?? galleryText.say('gallery.untitled')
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

/** Equal for designs that play alike: names, labels and layout make no difference. */
export function playFingerprintOf({ board, rules }: Design): string {
  const jumps = board.jumps.map(({ from, to }) => ({ from, to }))
  return fingerprintOf({ board: { ...board, jumps, name: undefined, columns: undefined }, rules })
}
