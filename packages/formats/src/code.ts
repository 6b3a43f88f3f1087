import type { Located } from './findings.ts'
import { lineCounter } from './text.ts'
import { effectOf, kindOf, partOf, settingOf } from './words.ts'

const COMMENT = String.raw`(?:#|//)[^\n]*|/\*[^]*?(?:\*/|$)`
const STRING = String.raw`"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|(?<!\p{L})'[^'\\\n]*(?:\\.[^'\\\n]*)*'?|[“”][^“”\n]*[“”]?`
/** `snakes =`, or `export const snakes: Jumps =`, at the start of a line. */
const ASSIGNMENT = String.raw`(?<![^\n;])[ \t]{0,16}(?:(?:export|const|let|var|val|final|static) ){0,3}(?:self\.|this\.|\$)?([A-Za-z_]\w{0,60})(?: ?: ?(?:[\w<>\[\], ]|\{[^{}=\n]{1,60}\}){1,80}?)? {0,16}=(?!>)`

const TOKEN = new RegExp(
  `${STRING}|${COMMENT}|${ASSIGNMENT}|(?<=[\\]}]) as const\\b|[=-]>|:(?! )|[();\t\u00a0]`,
  'gu',
)
const ASSIGNED_BRACKET = new RegExp(String.raw`${ASSIGNMENT}\s{0,16}[{[]`, 'u')
const FIRST_WORD = new RegExp(String.raw`${COMMENT}|(\S)`, 'g')

const IN_YAML: Record<string, string> = { '(': '[', ')': ']', ':': ': ', '=>': ': ', '->': ': ' }

/** Lines that only a program has: imports, definitions, loops, calls and `moves[2] = 21`. */
const STATEMENT = new RegExp(
  `^(?:${[
    /import (?:[{*"']|\w+ from |[\w.*]+(?: as \w+|(?:, \w+)*);?$)/,
    /from [\w.]+ import |#include ?[<"]|export default |(?:package|using) [\w. ]+;$/,
    /.*\breturn\b.*;$|[\w.]+ <- \w+\(|INSERT INTO /,
    /(?:def|fn|func|function) \w+ ?\(/,
    /(?:class|for|while|if|switch|public|private|interface) .*\{$/,
    /(?:class \w+(?:\(.*\))?|for .* in .*|(?:while|if) .*[\w)]):$/,
    /\w+\[\w+\] ?=|print\(|\w+\.[\w.]+\(.*\)$|(?!\d).*[\w>]\(.*\)(?:;| ?\{)$/,
  ]
    .map(({ source }) => source)
    .join('|')})`,
)
/** `MAX_VAL = 100`, or `const jumps = new Map(`. */
const VARIABLE =
  /^(?:(?:export|const|let|var|val|final|static|int) )*([A-Za-z_]\w*)(?:: \w+)? *= *(?:(new \w|[\w.]+\()|(?:[\w.]+|["'].*["']);? *(?:$|#|\/\/))/
const PROGRAM_WITHIN = { characters: 50_000, lineLength: 300 }

/** The first line that shows text to be a program, and not just values copied from one. */
export function findProgramLine(text: string): Located<string> | undefined {
  const lines = text.slice(0, PROGRAM_WITHIN.characters).split('\n')
  const index = lines.findIndex((raw) => {
    const line = raw.trim()
    if (line.length > PROGRAM_WITHIN.lineLength || /^(?:#(?!include)|\/\/)/.test(line)) return false
    const [, name, call] = VARIABLE.exec(line) ?? []
    const isKnown = name && !call && (settingOf(name) ?? kindOf(name) ?? effectOf(name))
    return name ? !isKnown : STATEMENT.test(line)
  })
  return index < 0 ? undefined : { value: lines[index]!.trim(), line: index + 1 }
}

/**
 * A name that says nothing, such as `players`, stands for the board only while it is alone.
 * Beside other jumps it is a variable of a program, whose numbers need not be jumps at all.
 */
export function findOtherVariable(text: string): Located<string> | undefined {
  if (opensWithBracket(text) || !ASSIGNED_BRACKET.test(text)) return undefined
  let lists = 0
  let other: RegExpExecArray | undefined
  for (const match of text.matchAll(TOKEN)) {
    const [, name] = match
    if (!name || settingOf(name) || (partOf(name) ?? 'board') !== 'board') continue
    lists++
    if (keyFor(name) !== name && keyFor(name) === 'board') other ??= match
  }
  if (!other || lists < 2) return undefined
  const [written = ''] = text.slice(other.index).split('\n', 1)
  return { value: written.trim(), line: lineCounter(text)(other.index) }
}

/** Whether a line is the head of a literal in any language, such as `snakes := map[int]int{`. */
export function opensLiteral(line: string): boolean {
  return /[{[(]$/.test(line)
}

/** Whether text is JSON, or values in brackets from a program. */
export function isCode(text: string): boolean {
  return opensWithBracket(text) || ASSIGNED_BRACKET.test(text)
}

/** Whether the first thing after any comments is `{` or `[`. */
export function opensWithBracket(text: string): boolean {
  for (const [, first] of text.matchAll(FIRST_WORD)) {
    if (first) return first === '{' || first === '['
  }
  return false
}

/**
 * Respells what JavaScript, Python and Ruby have and YAML's flow style lacks: comments, tuples,
 * `=>`, `4:25` and assignments. Every value stays on its line.
 */
export function codeAsYaml(code: string): string {
  let assignments = 0
  const yaml = code.replace(TOKEN, (token: string, name: string | undefined) => {
    if (name !== undefined) return `${assignments++ > 0 ? ',' : '{'} ${keyFor(name)}: `
    if (token[0] === '"' || token[0] === "'") return token
    if (token[0] === '“' || token[0] === '”') return JSON.stringify(token.replace(/[“”]/g, ''))
    return IN_YAML[token] ?? token.replace(/[^\n]+/g, ' ')
  })
  return assignments > 0 ? `${yaml} }` : yaml
}

/** A variable's name is its author's whim, so one that says nothing stands for the whole board. */
function keyFor(name: string): string {
  if (kindOf(name) ?? settingOf(name) ?? partOf(name)) return name
  const [snakes, ladders] = [/snake|chute/i.test(name), /ladder/i.test(name)]
  if (snakes === ladders) return 'board'
  return snakes ? 'snakes' : 'ladders'
}
