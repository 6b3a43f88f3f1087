import type { BoardJson, EffectName, Jump } from '@ladders/engine'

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
