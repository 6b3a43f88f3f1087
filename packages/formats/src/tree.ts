import { MAX_FAULTS, ok, type Result, refuse } from '@ladders/engine'
import {
  CORE_SCHEMA,
  EVENT_ID,
  type Event,
  getScalarValue,
  parseEvents,
  SCALAR_STYLE,
  YAMLException,
} from 'js-yaml'
import { codeAsYaml, isCode } from './code.ts'
import { type FileFault, fileFault, quote } from './faults.ts'
import { sentence } from './sentences.ts'
import { lineCounter } from './text.ts'

/** Parsed JSON or YAML that keeps what plain values lose: lines, and keys that repeat. */
export type Tree = Leaf | List | Fields

export interface Leaf {
  readonly is: 'leaf'
  readonly line: number
  readonly text: string
  readonly isQuoted: boolean
}

export interface List {
  readonly is: 'list'
  readonly line: number
  readonly items: readonly Tree[]
}

export interface Fields {
  readonly is: 'fields'
  readonly line: number
  readonly fields: readonly (readonly [key: Leaf, value: Tree])[]
}

const MAX_DEPTH = 20

/** The marks that a file may have: so many, and so many more for each different number in it. */
const MOST_MARKS = { free: 100_000, perNumber: 25 }
/** A number, or else a mark: what opens, parts or names values. */
const NUMBER_OR_MARK = /(\d+)|[,[{:?]|-\s/g

/** Parses JSON, YAML, or a dictionary pasted from a program. */
export function parseTree(text: string): Result<Tree, FileFault> {
  if (repeatsItself(text)) {
    const message = sentence('too-many-entries')
    return refuse(fileFault('too-large', message))
  }
  return parseYaml(isCode(text) ? codeAsYaml(text) : text)
}

/** Parses JSON or YAML. The caller makes sure that it has not too many values. */
export function parseYaml(source: string): Result<Tree, FileFault> {
  try {
    return ok(buildTree(source, parseEvents(source, { maxDepth: MAX_DEPTH })))
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error
    const line = error.mark && Math.min(error.mark.line + 1, source.trimEnd().split('\n').length)
    const message = sentence('bad-syntax', { detail: error.reason.slice(0, 100) })
    return refuse(fileFault('syntax', message, line))
  }
}

/**
 * Parsing takes about 200 bytes a value, and cannot be stopped midway. Each jump starts on a square
 * of its own, so a text with many values and few different numbers is no board, and is not parsed.
 */
function repeatsItself(text: string): boolean {
  if (text.length <= MOST_MARKS.free) return false
  const numbers = new Set<number>()
  let marks = 0
  for (const [, digits] of text.matchAll(NUMBER_OR_MARK)) {
    if (digits) numbers.add(Number(digits))
    else if (++marks > MOST_MARKS.free + MOST_MARKS.perNumber * numbers.size) return true
  }
  return false
}

function buildTree(source: string, events: readonly Event[]): Tree {
  const lineAt = lineCounter(source)
  let next = 1
  let offset = 0
  const fail = (reason: string) => YAMLException.throwAt(source, offset, reason)

  function children(): Tree[] {
    const trees: Tree[] = []
    while (events[next]!.type !== EVENT_ID.POP) trees.push(tree())
    next++
    return trees
  }

  function tree(): Tree {
    const event = events[next++]
    if (event?.type === EVENT_ID.SCALAR) {
      offset = Math.max(offset, event.valueStart)
      const isQuoted = event.style !== SCALAR_STYLE.PLAIN
      return { is: 'leaf', line: lineAt(offset), text: getScalarValue(source, event), isQuoted }
    }
    if (event?.type !== EVENT_ID.SEQUENCE && event?.type !== EVENT_ID.MAPPING) {
      return fail(event ? 'aliases are not read' : 'there is nothing to read')
    }
    offset = Math.max(offset, event.start)
    const line = lineAt(offset)
    const items = children()
    if (event.type === EVENT_ID.SEQUENCE) return { is: 'list', line, items }
    const fields: [Leaf, Tree][] = []
    for (let index = 0; index < items.length; index += 2) {
      const key = items[index]!
      fields.push([key.is === 'leaf' ? key : fail('a key must be a word'), items[index + 1]!])
    }
    return { is: 'fields', line, fields }
  }

  const root = tree()
  return next + 1 < events.length ? fail('a second document follows the first') : root
}

/** Whether a value is left out, as by `null`. */
export function isBlank(tree: Tree): boolean {
  return tree.is === 'leaf' && (tree.isQuoted ? !tree.text : /^(|~|null|None)$/.test(tree.text))
}

/** The plain value of a tree. A repeated key adds a fault. */
export function valueOfTree(tree: Tree, faults: FileFault[]): unknown {
  if (tree.is === 'list') return tree.items.map((item) => valueOfTree(item, faults))
  if (tree.is === 'leaf') {
    return tree.isQuoted ? tree.text : CORE_SCHEMA.resolveImplicitScalarTag(tree.text).value
  }
  const values = new Map<string, unknown>()
  for (const [{ text, line }, value] of tree.fields) {
    if (values.has(text) && faults.length <= MAX_FAULTS) {
      faults.push(fileFault('repeated', sentence('given-twice', { text: quote(text) }), line))
    }
    values.set(text, valueOfTree(value, faults))
  }
  return Object.fromEntries(values)
}
