import { type Board, type BoardJson, type Jump, jumpKind } from '@ladders/engine'
import type { Messages } from './generated/game.ts'
import { isolate, type Wording } from './wording.ts'

/** A board, or its JSON form, which need not be valid. */
export type AnyBoard = Board | BoardJson

const KINDS = ['ladder', 'snake', 'portal'] as const

/** Boards hold their names in English, in files and in stored games alike. */
const BUILT_IN = new Map([
  ['Classic', 'classic'],
  ['Classic, chute on 48', 'classic-48'],
  ['Junior', 'junior'],
  ['Serpents', 'serpents'],
  ['Stigespill', 'stigespill'],
  ['Gyan Chaupar', 'gyan-chaupar'],
  ['Leela', 'leela'],
  ['Reference', 'reference'],
])

function jsonOf(board: AnyBoard): BoardJson {
  return 'toJSON' in board ? board.toJSON() : board
}

export function describeJump({ say }: Wording<Messages>, jump: Jump): string {
  const { from, to, label } = jump
  const params = { kind: jumpKind(jump), from, to }
  return label
    ? say('board.jumpLabelled', { ...params, label: isolate(label) })
    : say('board.jump', params)
}

export function nameEffect({ say, find }: Wording<Messages>, effect: string): string {
  return find(`effect.${effect}.name`, { effect }) ?? say('effect.other.name', { effect })
}

export function nameBoard(
  { find }: Wording<Messages>,
  { name }: Pick<BoardJson, 'name'>,
): string | undefined {
  const builtIn = name && BUILT_IN.get(name)
  return (builtIn && find(`board.name.${builtIn}`)) || name?.trim() || undefined
}

export function summariseBoard(wording: Wording<Messages>, board: AnyBoard): string {
  const name = nameBoard(wording, board)
  return wording.say('board.summary', {
    name: name ? isolate(name) : wording.say('board.unnamed'),
    counts: countParts(wording, board),
  })
}

export function countParts({ say }: Wording<Messages>, board: AnyBoard): string[] {
  const { size, goal = size, jumps, effects = [] } = board
  const counts = [say('board.squares', { count: size })]
  for (const kind of KINDS) {
    const count = jumps.filter((jump) => jumpKind(jump) === kind).length
    if (count > 0) counts.push(say(`board.${kind}s`, { count }))
  }
  if (effects.length > 0) counts.push(say('board.effects', { count: effects.length }))
  if (goal !== size) counts.push(say('board.goal', { goal }))
  return counts
}

export function listContents(wording: Wording<Messages>, board: AnyBoard): string {
  const { jumps, effects = [] } = jsonOf(board)
  const items = [
    ...jumps.map((jump) => describeJump(wording, jump)),
    ...effects.map(({ square, effect }) =>
      wording.say('board.effect', { square, effect: nameEffect(wording, effect) }),
    ),
  ]
  return items.map((item) => wording.say('board.item', { item })).join(' ')
}

export function describeBoardRules(wording: Wording<Messages>, board: AnyBoard): string[] {
  const { say, find } = wording
  const { size, goal = size, chains = 'forbid', jumps, effects = [] } = jsonOf(board)
  const kinds = new Set(jumps.map(jumpKind))
  const describeEffect = (name: string) => {
    const squares = effects.flatMap(({ square, effect }) => (effect === name ? square : []))
    const params = { effect: nameEffect(wording, name), squares: squares.sort((a, b) => a - b) }
    return find(`effect.${name}.rule`, params) ?? say('effect.other.rule', params)
  }
  return [
    say('board.rule.start', { goal }),
    ...KINDS.filter((kind) => kinds.has(kind)).map((kind) => say(`board.rule.${kind}`)),
    ...(chains === 'forbid' ? [] : [say(`board.rule.${chains}`)]),
    ...[...new Set(effects.map(({ effect }) => effect))].map(describeEffect),
  ]
}
