import type { BoardJson } from '@ladders/engine'
import { studioText } from '../../../language/studio-text.ts'
import { text } from '../../../language/text.ts'
import { addJump, changeJump, jumpsTouching, removeJump } from '../draft/design.ts'

const { say } = studioText

/** The end of a jump that has been picked up from `origin`, by pointer or by keyboard. */
export interface Hold {
  readonly origin: number
  /** Absent while a new jump is being drawn. */
  readonly jump?: { readonly index: number; readonly end: 'from' | 'to' }
}

/** Picks up the jump that meets a square, or else starts a new one there. */
export function pickUp(board: BoardJson, origin: number): Hold {
  const [index] = jumpsTouching(board, origin)
  if (index === undefined) return { origin }
  return { origin, jump: { index, end: board.jumps[index]!.from === origin ? 'from' : 'to' } }
}

export interface Outcome {
  readonly board: BoardJson
  /** What happened, for screen readers. */
  readonly words: string
}

/** What letting go on a square, or off the board (`null`), does. `undefined` if nothing changes. */
export function putDown(board: BoardJson, hold: Hold, square: number | null): Outcome | undefined {
  if (square === hold.origin) return undefined
  if (!hold.jump) {
    if (square === null) return undefined
    const jump = { from: hold.origin, to: square }
    return { board: addJump(board, jump), words: say('canvas.added', { jump: text.jump(jump) }) }
  }
  const { index, end } = hold.jump
  const jump = board.jumps[index]!
  if (square === null) {
    return {
      board: removeJump(board, index),
      words: say('canvas.removed', { jump: text.jump(jump) }),
    }
  }
  const moved = changeJump(board, index, { [end]: square })
  return { board: moved, words: say('canvas.moved', { jump: text.jump(moved.jumps[index]!) }) }
}
