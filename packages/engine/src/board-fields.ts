import {
  type BoardFault,
  type BoardFaultCode,
  type Chains,
  type Jump,
  MAX_SQUARES,
  MAX_TEXT_LENGTH,
} from './board-json.ts'
import { builtInEffects, type Effect } from './effects.ts'
import {
  type Fields,
  isFields,
  isFull,
  isOneOf,
  isWhole,
  mustBe,
  notAChoice,
  notAnObject,
  type Path,
  type Problem,
  show,
  unknownFields,
} from './input.ts'

/** An effect and the square that has it. */
export interface SquareEffect {
  readonly square: number
  readonly effect: Effect
}

/** A board's fields with their types checked. An unreadable value or entry is `undefined`. */
export interface BoardFields {
  readonly name: string | undefined
  readonly size: number | undefined
  readonly goal: number | undefined
  readonly columns: number | undefined
  readonly chains: Chains | undefined
  readonly jumps: readonly (Jump | undefined)[]
  readonly effects: readonly (SquareEffect | undefined)[]
}

const BOARD_FIELDS = ['name', 'size', 'goal', 'columns', 'chains', 'jumps', 'effects']
const JUMP_FIELDS = ['from', 'to', 'label', 'look']
const EFFECT_FIELDS = ['square', 'effect']
const CHAINS = ['forbid', 'follow', 'oneHop'] as const

/** What XML, UTF-8 or a database cannot hold, and terminals would obey. Tabs and line ends are fine. */
const UNWRITABLE = /(?![\t\n\r])[\p{Cc}\p{Cs}\ufffe\uffff]/u

/** Reads as much of a board as can be read, and adds a fault for all that cannot. */
export function readBoardFields(
  input: unknown,
  own: readonly Effect[],
  faults: BoardFault[],
): BoardFields | undefined {
  const named = [...own, ...builtInEffects]
  const names = named.map(({ name }) => name)

  function fault(
    code: BoardFaultCode,
    path: Path,
    [text, params = {}]: Problem,
    squares: number[] = [],
  ) {
    faults.push({ code, message: `${subject(path)} ${text}.`, params, squares, path })
    return undefined
  }

  function record(value: unknown, path: Path, known: readonly string[]): Fields | undefined {
    if (!isFields(value)) {
      return fault('wrong-shape', path, notAnObject(value))
    }
    for (const [key, advice, choices] of unknownFields(value, known)) {
      const value = show(key)
      fault('unknown-field', path, [`has an unknown field ${value}${advice}`, { value, choices }])
    }
    return value
  }

  function whole(value: unknown, path: Path, others: unknown[] = []): number | undefined {
    if (Number.isInteger(value)) return value as number
    const squares = others.filter(Number.isFinite) as number[]
    return fault('not-whole', path, mustBe('whole', 'a whole number', value), squares)
  }

  function count(value: unknown, key: string, least: number): number | undefined {
    if (whole(value, [key]) === undefined) return undefined
    if (isWhole(value, least, MAX_SQUARES)) return value
    return fault(
      'size-out-of-range',
      [key],
      mustBe('range', `from ${least} to 1,000,000`, value, { least, most: MAX_SQUARES }),
    )
  }

  function text(value: unknown, path: Path): string | undefined {
    if (value === undefined) return undefined
    if (typeof value !== 'string' || value.length > MAX_TEXT_LENGTH) {
      return fault('wrong-shape', path, [
        `must be text of up to ${MAX_TEXT_LENGTH} characters`,
        { expected: 'text', most: MAX_TEXT_LENGTH },
      ])
    }
    if (!UNWRITABLE.test(value)) return value
    return fault('wrong-shape', path, [
      'holds a control character or broken Unicode',
      { expected: 'characters' },
    ])
  }

  function word<Word extends string>(value: unknown, path: Path, words: readonly Word[]) {
    if (isOneOf(value, words)) return value
    return fault('wrong-shape', path, notAChoice(value, words))
  }

  function list<Item>(value: unknown, key: string, read: (item: unknown, path: Path) => Item) {
    const items: Item[] = []
    if (Array.isArray(value)) {
      for (const item of value) {
        if (isFull(faults)) break
        items.push(read(item, [key, items.length]))
      }
    } else fault('wrong-shape', [key], mustBe('list', 'a list', value))
    return items
  }

  function jump(value: unknown, path: Path): Jump | undefined {
    const fields = record(value, path, JUMP_FIELDS)
    if (!fields) return undefined
    const ends = [fields.from, fields.to]
    const from = whole(fields.from, [...path, 'from'], ends)
    const to = whole(fields.to, [...path, 'to'], ends)
    const label = text(fields.label, [...path, 'label'])
    const look =
      fields.look === undefined ? undefined : word(fields.look, [...path, 'look'], ['portal'])
    if (from === undefined || to === undefined) return undefined
    return { from, to, ...(label && { label }), ...(look && { look }) }
  }

  function strategy(value: unknown, path: Path): Effect | undefined {
    if (isEffect(value)) return value
    const name = word(value, path, names)
    return named.find((effect) => effect.name === name)
  }

  function squareEffect(value: unknown, path: Path): SquareEffect | undefined {
    const fields = record(value, path, EFFECT_FIELDS)
    if (!fields) return undefined
    const square = whole(fields.square, [...path, 'square'], [fields.square])
    const effect = strategy(fields.effect, [...path, 'effect'])
    return square === undefined || !effect ? undefined : { square, effect }
  }

  const board = record(input, [], BOARD_FIELDS)
  if (!board) return undefined
  const { name, size = 100, goal, columns, chains = 'forbid', jumps = [], effects = [] } = board
  const squares = count(size, 'size', 2)
  return {
    name: text(name, ['name']),
    size: squares,
    goal: goal === undefined ? squares : whole(goal, ['goal']),
    columns: columns === undefined ? undefined : count(columns, 'columns', 1),
    chains: word(chains, ['chains'], CHAINS),
    jumps: list(jumps, 'jumps', jump),
    effects: list(effects, 'effects', squareEffect),
  }
}

function isEffect(value: unknown): value is Effect {
  return isFields(value) && typeof value.name === 'string' && typeof value.apply === 'function'
}

/** `['jumps', 2, 'to']` reads `The end of jump 3`. */
function subject([key, index, field]: Path): string {
  if (key === undefined) return 'The board'
  if (index === undefined) return `The board's ${key}`
  const entry = `${key === 'jumps' ? 'jump' : 'effect'} ${Number(index) + 1}`
  const part = field === 'from' ? 'start' : field === 'to' ? 'end' : field
  return part === undefined ? `The entry for ${entry}` : `The ${part} of ${entry}`
}
