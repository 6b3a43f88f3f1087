import { type BoardJson, type EffectName, jumpKind } from '@ladders/engine'
import { listOf } from '../../rules/words.ts'

const JUMP_WORDS = {
  ladder: 'Land at the foot of a ladder and climb it.',
  snake: 'Land on a snake’s head and slide to its tail.',
  portal: 'Land on a portal and go where it leads.',
}

const CHAIN_WORDS = {
  forbid: undefined,
  follow: 'If a jump ends where another starts, take that one too.',
  oneHop: 'Take only one jump for each roll.',
}

/** What the board itself asks of players, for those who have no referee but the sheet. */
export function describeSquares(board: BoardJson): string[] {
  const { size, goal = size, chains = 'forbid', jumps, effects = [] } = board
  const effectWords = (name: EffectName, words: string) => {
    const squares = effects.flatMap(({ square, effect }) => (effect === name ? square : []))
    return (
      squares.length > 0 &&
      `Land on ${listOf(
        squares.sort((a, b) => a - b),
        'or',
      )} and ${words}.`
    )
  }
  const kinds = new Set<string>(jumps.map(jumpKind))
  return [
    `Start off the board and take turns. The first to ${goal} wins.`,
    ...Object.entries(JUMP_WORDS).map(([kind, words]) => kinds.has(kind) && words),
    CHAIN_WORDS[chains],
    effectWords('skipTurn', 'miss a turn'),
    effectWords('rollAgain', 'roll again'),
  ].filter((sentence) => typeof sentence === 'string')
}
