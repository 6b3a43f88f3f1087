import { type BoardJson, type EffectName, type Jump, jumpKind } from '@ladders/engine'
import { TOKEN_LOOKS } from './art/tokens.ts'

export const EFFECT_WORDS: Readonly<Record<EffectName, string>> = {
  skipTurn: 'Miss a turn',
  rollAgain: 'Roll again',
}

const KINDS = { snake: 'Snake', ladder: 'Ladder', portal: 'Portal' }

/** `Snake from 16 to 6, “Greed”` */
export function describeJump(jump: Jump): string {
  const label = jump.label ? `, “${jump.label}”` : ''
  return `${KINDS[jumpKind(jump)]} from ${jump.from} to ${jump.to}${label}`
}

/** `Classic: 100 squares, 9 ladders, 10 snakes` */
export function summariseBoard({ name, size, goal = size, jumps }: BoardJson): string {
  const counts = ['ladder', 'snake', 'portal'].flatMap((kind) => {
    const count = jumps.filter((jump) => jumpKind(jump) === kind).length
    return count > 0 ? [`${count} ${kind}${count > 1 ? 's' : ''}`] : []
  })
  const parts = [`${size} squares`, ...counts, ...(goal === size ? [] : [`goal on ${goal}`])]
  return `${name || 'Board'}: ${parts.join(', ')}`
}

/** All that is drawn, for those who cannot see it. */
export function describeBoard({ jumps, effects = [] }: BoardJson): string {
  const special = effects.map(({ square, effect }) => `${EFFECT_WORDS[effect]} on ${square}`)
  return [...jumps.map(describeJump), ...special].map((sentence) => `${sentence}.`).join(' ')
}

export function describeToken(seat: number, square: number, name?: string): string {
  const who = [name, TOKEN_LOOKS[seat]!.name].filter(Boolean).join(', ')
  return `${who}, ${square === 0 ? 'at the start' : `on square ${square}`}`
}
