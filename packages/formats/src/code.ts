import { kindOf, partOf, settingOf } from './words.ts'

const COMMENT = String.raw`(?:#|//)[^\n]*|/\*[^]*?(?:\*/|$)`
const STRING = String.raw`"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|(?<!\p{L})'[^'\\\n]*(?:\\.[^'\\\n]*)*'?|[“”][^“”\n]*[“”]?`
/** `snakes =`, or `export const snakes: Jumps =`, at the start of a line. */
const ASSIGNMENT = String.raw`(?<![^\n;])[ \t]{0,16}(?:(?:export|const|let|var|val|final|static) ){0,3}(?:self\.|this\.|\$)?([A-Za-z_]\w{0,60})(?:: [\w<>\[\], ]{1,60}?)? {0,16}=(?!>)`

const TOKEN = new RegExp(`${STRING}|${COMMENT}|${ASSIGNMENT}|[=-]>|:(?! )|[();\t\u00a0]`, 'gu')
const ASSIGNED_BRACKET = new RegExp(String.raw`${ASSIGNMENT}\s{0,16}[{[]`, 'u')
const FIRST_WORD = new RegExp(String.raw`${COMMENT}|(\S)`, 'g')

const IN_YAML: Record<string, string> = { '(': '[', ')': ']', ':': ': ', '=>': ': ', '->': ': ' }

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
