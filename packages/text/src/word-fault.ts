import { showValue } from '@ladders/engine'

export type Params = Readonly<Record<string, unknown>>

/** A message not yet put into words. It can be a parameter of another. */
export interface Sentence {
  /** The message's key. */
  readonly reason: string
  readonly params?: Params | undefined
}

/** A fault, note or refusal from any of the packages, or from a server. */
export interface Fault {
  readonly code?: string | undefined
  /** The key of its message, where that is not the code. */
  readonly reason?: string | undefined
  readonly params?: Params | undefined
  /** Its own English, which stands in where the catalogue has no words for it. */
  readonly message?: string | undefined
  /** Sentences after the first. */
  readonly followedBy?: readonly Fault[] | undefined
  /** In a board: the keys that lead to the value at fault. */
  readonly path?: readonly (string | number)[] | undefined
  /** In house rules: the field at fault. */
  readonly field?: string | undefined
  /** In a file. */
  readonly line?: number | undefined
  readonly faults?: readonly Fault[] | undefined
  readonly truncated?: boolean | undefined
}

interface Find {
  find(key: string, params?: Params): string | undefined
}

const IN_A_ROW = { most: 10, between: ' ' }
const BY_LINE = { most: 20, between: '\n' }

/** The refusals that are worded as their first faults. */
const LISTS = new Map([
  ['invalid-board', IN_A_ROW],
  ['invalid-rules', IN_A_ROW],
  ['invalid-board-file', BY_LINE],
  ['invalid-rules-file', BY_LINE],
  ['invalid-question-file', BY_LINE],
])

/** The values that the engine describes rather than quotes. A quoted one is never among these. */
const DESCRIBED = new Map<unknown, string>([
  ['missing', 'missing'],
  ['a list', 'list'],
  ['a function', 'function'],
  ['an object', 'object'],
])

/** `undefined` if the catalogue cannot word the fault, and it has no English of its own. */
export function wordFault(wording: Find, fault: Fault): string | undefined {
  const { code = '', reason = code, faults, followedBy = [] } = fault
  const list = LISTS.get(code)
  const sentences =
    list && faults
      ? wordList(wording, faults, list.most, fault.truncated === true)
      : [wording.find(reason, paramsOf(fault)), ...followedBy.map((one) => wordFault(wording, one))]
  return sentences.includes(undefined) ? fault.message : sentences.join(list?.between ?? ' ')
}

/** With its line in the file, if it has one. */
export function wordFaultOnLine(wording: Find, fault: Fault): string | undefined {
  const { line } = fault
  return line === undefined ? wordFault(wording, fault) : wording.find('file-line', { line, fault })
}

function wordList(wording: Find, faults: readonly Fault[], most: number, truncated: boolean) {
  const sentences = faults.slice(0, most).map((fault) => wordFaultOnLine(wording, fault))
  const more = faults.length - most
  return more > 0 ? [...sentences, wording.find('more-faults', { more, truncated })] : sentences
}

function paramsOf(fault: Fault): Params {
  const { params = {} } = fault
  const { choices, value } = params
  const kind = DESCRIBED.get(value)
  return {
    subject: subjectOf(fault),
    ...params,
    ...(Array.isArray(choices) && { choices: choices.map(showValue) }),
    ...(kind && { value: { reason: 'value', params: { kind } } }),
  }
}

/** What the fault is in, such as `The end of jump 3`. */
function subjectOf({
  params,
  path = params?.path as Fault['path'],
  field,
}: Fault): Sentence | undefined {
  if (field === '') return { reason: 'subject-rules' }
  if (field) return { reason: 'subject-rule', params: { field: showValue(field) } }
  if (!path) return undefined
  const [key, index, part = 'entry'] = path
  if (key === undefined) return { reason: 'subject-board' }
  if (index === undefined) return { reason: 'subject-setting', params: { field: key } }
  const reason = key === 'jumps' ? 'subject-jump' : 'subject-effect'
  return { reason, params: { field: part, number: Number(index) + 1 } }
}
