import { isCode } from './code.ts'
import { quote } from './faults.ts'
import type { Entry, Findings, Located } from './findings.ts'
import { readJumpLine } from './jump-line.ts'
import { readMatrix } from './read-matrix.ts'
import { sentence } from './sentences.ts'
import { type Fields, isBlank, type Leaf, parseTree, type Tree, valueOfTree } from './tree.ts'
import { headingOf, type Kind, kindOf, partOf, settingOf } from './words.ts'

/** A line that only YAML has: `- from: 4`, `- [4, 25]` or `snakes: {`. */
const YAML_LINE =
  /^ {0,16}(?:- {1,8}(?:[[{]|[a-z]{1,20}: \S{1,200}$)|[a-z]{1,20}: {1,8}[[{]|rules:$)/im

/** Whether text is JSON, YAML or a pasted dictionary. */
export function isTree(text: string): boolean {
  return isCode(text) || YAML_LINE.test(text)
}

export function readTree(text: string, found: Findings): void {
  const tree = parseTree(text)
  if (tree.ok) readBoardTree(tree.value, found)
  else found.faults.push(tree.error)
}

function readBoardTree(tree: Tree, found: Findings): void {
  if (tree.is !== 'fields') {
    readJumps(tree, undefined, found)
    return
  }
  const isWrapper = tree.fields.some(([key]) => partOf(key.text) === 'board')
  const seen = new Set<string>()
  for (const [key, value] of tree.fields) {
    if (isSquare(key)) readKeyedJump(key, value, undefined, found)
    else if (seen.has(key.text)) {
      found.fault('repeated', sentence('given-twice', { text: quote(key.text) }), key.line)
    } else if (!readField(key, value, found)) {
      if (isWrapper)
        found.note('not-read', sentence('field-outside-board', { text: quote(key.text) }), key.line)
      else
        found.fault(
          'unknown-field',
          sentence('unknown-board-field', { text: quote(key.text) }),
          key.line,
        )
    }
    if (!isSquare(key)) seen.add(key.text)
  }
}

/** False if the field is not one that a board has. */
function readField(key: Leaf, value: Tree, found: Findings): boolean {
  const [setting, kind, part] = [settingOf(key.text), kindOf(key.text), partOf(key.text)]
  if (!(setting ?? kind ?? part)) return false
  if (isBlank(value)) {
    if (setting !== 'name')
      found.note('not-read', sentence('field-blank', { text: quote(key.text) }), key.line)
  } else if (setting) {
    const text = textIn(value, key, found)
    if (text !== undefined) found.set(setting, text, key.line)
  } else if (part === 'board') readBoardTree(value, found)
  else if (part === 'rules') found.setRules(valueOfTree(value, found.faults), key.line)
  else if (part === 'effects') readEffects(value, found)
  else readJumps(value, kind, found)
  return true
}

function readJumps(tree: Tree, kind: Kind | undefined, found: Findings): void {
  if (tree.is === 'leaf') {
    readJump(tree, kind, found)
    return
  }
  if (kind) found.listsJumps = true
  if (tree.is === 'fields') {
    for (const [key, value] of tree.fields) {
      const inner = kind === 'jump' ? kindOf(key.text) : undefined
      if (inner) readJumps(value, inner, found)
      else readKeyedJump(key, value, kind, found)
    }
  } else if (tree.items.some((item) => item.is === 'leaf' && /^-?\d+$/.test(item.text))) {
    const message = sentence('bare-numbers')
    found.fault('ambiguous', message, tree.line)
  } else if (!readMatrix(rowsOfCells(tree.items), found)) {
    for (const item of tree.items) readJump(item, kind, found)
  }
}

/** None, unless every item is a list of single values. */
function rowsOfCells(items: readonly Tree[]): Located<string[]>[] {
  const rows = []
  for (const item of items) {
    if (item.is !== 'list' || !item.items.every((cell) => cell.is === 'leaf')) return []
    rows.push({ value: item.items.map(({ text }) => text), line: item.line })
  }
  return rows
}

function readJump(tree: Tree, kind: Kind | undefined, found: Findings): void {
  if (tree.is === 'leaf') {
    if (readJumpLine(tree.text, kind, tree.line, found)) return
    found.unreadJump(sentence('not-a-jump', { text: quote(tree.text) }), tree.line)
  } else if (tree.is === 'list') {
    const [from, to, extra, ...more] = tree.items.map((item) =>
      item.is === 'leaf' && !isBlank(item) ? item.text : undefined,
    )
    if (more.length > 0 || (tree.items.length === 3 && !/\p{L}/u.test(extra ?? ''))) {
      found.fault('wrong-shape', sentence('not-a-pair'), tree.line)
    } else {
      const third = extra && { [kindOf(extra) ? 'type' : 'label']: extra }
      found.entry({ from, to, ...third }, kind, tree.line)
    }
  } else if (tree.fields.length > 0 && tree.fields.every(([key]) => isSquare(key))) {
    readJumps(tree, kind, found)
  } else readEntry(tree, {}, kind, found)
}

/** `4: 25`, or `4: { to: 25 }`. */
function readKeyedJump(key: Leaf, value: Tree, kind: Kind | undefined, found: Findings): void {
  if (value.is === 'fields') readEntry(value, { from: key.text }, kind, found)
  else {
    const to = textIn(value, key, found)
    if (to === undefined) return
    found.entry({ from: key.text, ...(!isBlank(value) && { to }) }, kind, key.line)
  }
}

function readEffects(tree: Tree, found: Findings): void {
  const wrong = (line: number) => found.fault('wrong-shape', sentence('not-an-effect'), line)
  if (tree.is === 'leaf') wrong(tree.line)
  else if (tree.is === 'list') {
    for (const item of tree.items) {
      if (item.is === 'fields') readEntry(item, {}, undefined, found)
      else wrong(item.line)
    }
  } else {
    for (const [key, value] of tree.fields) {
      if (value.is === 'leaf')
        found.entry({ from: key.text, type: value.text }, undefined, key.line)
      else wrong(key.line)
    }
  }
}

function readEntry(tree: Fields, entry: Entry, under: Kind | undefined, found: Findings): void {
  let kind = under
  for (const [key, value] of tree.fields) {
    const heading = headingOf(key.text)
    if (!heading) {
      found.fault(
        'unknown-field',
        sentence('unknown-jump-field', { text: quote(key.text) }),
        key.line,
      )
    } else if (heading.role in entry) {
      found.fault('repeated', sentence('field-repeated', { text: quote(key.text) }), key.line)
    } else if (!isBlank(value)) {
      entry[heading.role] = textIn(value, key, found)
      kind = heading.kind ?? kind
    }
  }
  found.entry(entry, kind, tree.line)
}

function textIn(value: Tree, key: Leaf, found: Findings): string | undefined {
  if (value.is === 'leaf') return value.text
  return found.fault(
    'wrong-shape',
    sentence('not-a-single-value', { text: quote(key.text) }),
    key.line,
  )
}

function isSquare(key: Leaf): boolean {
  return /^\s*-?\p{Nd}/u.test(key.text)
}
