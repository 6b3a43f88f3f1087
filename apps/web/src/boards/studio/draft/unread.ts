import type { BoardJson, Jump } from '@ladders/engine'

/** A part of an imported file that is not on the board. It stays listed until mended or left out. */
export interface Unread {
  readonly message: string
  /** With `params`, what words the message in another language. Older drafts lack them. */
  readonly reason?: string
  readonly params?: Readonly<Record<string, unknown>>
  readonly line?: number
  /** That line, as the file has it. */
  readonly text?: string
  /** What could be read of it, if it may be a jump. With both ends, it goes the wrong way. */
  readonly jump?: Partial<Jump>
}

/** Leaves out the parts whose jumps a change has drawn. Each new jump mends one part. */
export function stillUnread(
  unread: readonly Unread[],
  before: BoardJson,
  after: BoardJson,
): readonly Unread[] {
  const old = new Set(before.jumps.map(({ from, to }) => `${from} ${to}`))
  return after.jumps
    .filter(({ from, to }) => !old.has(`${from} ${to}`))
    .reduce((left, drawn) => {
      const mended = left.find(({ jump }) => jump && isMendedBy(jump, drawn))
      return left.filter((part) => part !== mended)
    }, unread)
}

function isMendedBy({ from, to }: Partial<Jump>, drawn: Jump): boolean {
  if (from === undefined || to === undefined) return drawn.from === from || drawn.to === to
  return [from, to].every((end) => end === drawn.from || end === drawn.to)
}
