import format, { type CompiledMessage, type FormatOptions } from 'icu-minify/format'
import { isRightToLeft } from './language.ts'
import { type Params, wordFault } from './word-fault.ts'

/** One language's messages, compiled. It is plain JSON, so it can be made at build time. */
export interface Catalogue {
  /** A BCP 47 tag. Plurals, lists and numbers follow it. */
  readonly locale: string
  readonly messages: Readonly<Record<string, CompiledMessage>>
}

/** What follows a key in a call: the message's parameters, if it has any. */
export type ParamsOf<Messages, Key extends keyof Messages> = Messages[Key] extends undefined
  ? []
  : [params: Readonly<Messages[Key]>]

/** Formats the messages of one catalogue. */
export interface Wording<Messages> {
  /** Throws if the catalogue lacks the message, or the call one of its parameters. */
  say<Key extends keyof Messages & string>(key: Key, ...params: ParamsOf<Messages, Key>): string
  /** A message with tags, in pieces. Each tag is a function that is given the words inside it. */
  pieces<Key extends keyof Messages & string>(
    key: Key,
    ...params: ParamsOf<Messages, Key>
  ): unknown[]
  /** For keys that come from data: `undefined` where `say` would throw. */
  find(key: string, params?: Params): string | undefined
  /** Such as `1, 3 or 6`. The joiner `list` gives `1, 3, 6`. */
  list(items: readonly (string | number)[], joiner: Joiner): string
  /** In the language's digits, ungrouped, as squares are numbered. */
  number(value: number): string
}

const LIST_STYLES = {
  and: { type: 'conjunction' },
  or: { type: 'disjunction' },
  list: { type: 'unit', style: 'short' },
} as const

export type Joiner = keyof typeof LIST_STYLES

/** ICU has no lists, so a message asks for the list `names` as `{names_or}` or `{names_count}`. */
export const LIST_PARAMETER: RegExp = /^(.+)_(and|or|list|count)$/

const PLAIN = { useGrouping: false, maximumSignificantDigits: 21 }

/** An `Intl` formatter takes far longer to make than to use, so each is made once, when needed. */
function cached<Options, Formatter>(
  Make: new (locale: string, options?: Options) => Formatter,
): (locale: unknown, options?: Options) => Formatter {
  const made = new Map<string, Formatter>()
  return (locale, options) => {
    const key = JSON.stringify([locale, options])
    if (!made.has(key)) made.set(key, new Make(locale as string, options))
    return made.get(key)!
  }
}

const getListFormat = /* @__PURE__ */ cached(Intl.ListFormat)
const getNumberFormat = /* @__PURE__ */ cached(Intl.NumberFormat)
const OPTIONS: FormatOptions = {
  formats: { number: { plain: PLAIN } },
  formatters: {
    getNumberFormat,
    getPluralRules: /* @__PURE__ */ cached(Intl.PluralRules),
    getDateTimeFormat: /* @__PURE__ */ cached(Intl.DateTimeFormat),
  },
}

/** `Messages` gives each key's parameters. Every section of the catalogue exports its own. */
export function createWording<Messages>({ locale, messages }: Catalogue): Wording<Messages> {
  const worded = (value: unknown) =>
    typeof value === 'object' && value !== null ? wordFault(wording, value) : value
  const rightToLeft = isRightToLeft(locale)
  // `isolate` leaves plain ASCII bare, which is safe only in a sentence that runs the same way.
  const setApart = <Value>(value: Value) =>
    rightToLeft && typeof value === 'string' && ASCII.test(value) ? `\u2068${value}\u2069` : value

  function read(params: Params, name: string, chooses: boolean): unknown {
    const [, listName, use] = LIST_PARAMETER.exec(name) ?? []
    const value = params[name]
    if (typeof value === 'function') return (words: string[]) => value(words.join(''))
    if (!listName) return chooses ? value : setApart(worded(value))
    const list = params[listName]
    if (!Array.isArray(list)) return undefined
    if (use === 'count') return list.length
    const items = list.map(worded) as (string | number)[]
    return items.includes(undefined!) ? undefined : wording.list(items, use as Joiner)
  }

  const wording: Wording<Messages> = {
    find(key, params = {}) {
      if (!Object.hasOwn(messages, key)) return undefined
      let complete = true
      const values = new Proxy(
        {},
        {
          has: () => true,
          get(_, name: string) {
            const value = read(params, name, rightToLeft && selectsBy(messages[key], name))
            complete &&= value !== undefined
            return value ?? 0
          },
        },
      )
      const words = format(messages[key]!, locale, values, OPTIONS) as string
      return complete ? words : undefined
    },
    say(key, ...[params]) {
      const words = wording.find(key, params as Params | undefined)
      if (words !== undefined) return words
      throw new TypeError(`The message "${key}", or a parameter of it, is missing in ${locale}.`)
    },
    pieces: (key, ...params) => [wording.say(key, ...params)].flat(),
    list: (items, joiner) =>
      getListFormat(locale, LIST_STYLES[joiner]).format(
        items.map((item) => (typeof item === 'number' ? wording.number(item) : setApart(item))),
      ),
    number: (value) => getNumberFormat(locale, PLAIN).format(value),
  }
  return wording
}

const ASCII = /^[\x20-\x7e]+$/

/** Keeps a name or label from reordering the sentence around it, whichever way each runs. */
export function isolate(text: string): string {
  return text === '' || ASCII.test(text) ? text : `\u2068${text}\u2069`
}

/** Whether a compiled message has `{name, select, …}`, which it holds as `[name, 1, cases]`. */
function selectsBy(node: unknown, name: string): boolean {
  if (typeof node !== 'object' || node === null) return false
  const parts = Object.values(node)
  return (parts[0] === name && parts[1] === 1) || parts.some((part) => selectsBy(part, name))
}
