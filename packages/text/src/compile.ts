import { ok, type Refusal, type Result, refuse } from '@ladders/engine'
import compile from 'icu-minify/compile'
import { source as english, type Messages } from './generated/source.ts'
import { type Parameter, parametersOf } from './parameters.ts'
import type { Catalogue } from './wording.ts'

/** A catalogue as its file holds it: messages in ICU syntax, by section and key. */
export interface CatalogueSource {
  readonly locale: string
  /** What the language calls itself, where `Intl` has another name for it. */
  readonly name?: string
  readonly messages: Readonly<Record<string, Readonly<Record<string, string>>>>
}

/** The key of any message in the catalogue, or of one about an effect of your own. */
export type MessageKey = keyof Messages | `effect.${string}.${'name' | 'rule' | 'turn'}`

/** One thing wrong with a catalogue. */
export interface CatalogueFault
  extends Refusal<
    | 'wrong-shape'
    | 'missing-message'
    | 'unknown-message'
    | 'unreadable-message'
    | 'missing-parameter'
    | 'unknown-parameter'
    | 'wrong-parameter'
  > {
  /** The message at fault, or the field of the file. */
  readonly key: string
}

/** Why a catalogue cannot be used. */
export interface InvalidCatalogue extends Refusal<'invalid-catalogue'> {
  readonly faults: readonly CatalogueFault[]
}

/** What messages are given beyond the parameters that their English uses. */
const ALSO_GIVEN: readonly (readonly [RegExp, string])[] = [
  [/^turn\.(?!rolledByClock)/, '{name}'],
  [/^effect\..*\.turn$/, '{turns, number}'],
  [/^effect\..*\.(name|rule)$/, '{effect}'],
]

/** How a parameter of each type may be used. A word such as `snake` can choose a wording instead. */
const USES: Readonly<Record<Parameter['type'], readonly Parameter['type'][]>> = {
  text: ['text', 'choice'],
  choice: ['choice'],
  number: ['number', 'text'],
  list: ['list'],
  tag: ['tag'],
}

/** Compiles a translation of `messages/en.json`, which must have every message and parameter. */
export function compileCatalogue(source: CatalogueSource): Result<Catalogue, InvalidCatalogue> {
  if (!isLocale(source?.locale)) {
    return invalid([fault('wrong-shape', 'locale', 'must be a language tag, such as "es".')])
  }
  const given = flatten(source)
  const missing = [...flatten(english).keys()].filter((key) => !given.has(key))
  const faults = [
    ...missing.map((key) => fault('missing-message', key, 'is missing.')),
    ...check(given, true),
  ]
  if (faults.length > 0) return invalid(faults)
  return ok({ locale: source.locale, messages: compileAll(given) })
}

/** A catalogue, by default the English, with some messages changed or added. */
export function overrideMessages(
  messages: Readonly<Partial<Record<MessageKey, string>>>,
  base: Catalogue = { locale: english.locale, messages: compileAll(flatten(english)) },
): Result<Catalogue, InvalidCatalogue> {
  const given = new Map(Object.entries(messages) as [string, string][])
  const faults = check(given, false)
  if (faults.length > 0) return invalid(faults)
  return ok({ locale: base.locale, messages: { ...base.messages, ...compileAll(given) } })
}

function flatten({ messages }: CatalogueSource): Map<string, string> {
  return new Map(Object.values(messages ?? {}).flatMap((section) => Object.entries(section ?? {})))
}

function compileAll(messages: ReadonlyMap<string, string>): Catalogue['messages'] {
  return Object.fromEntries([...messages].map(([key, message]) => [key, compile(message)]))
}

function isLocale(tag: unknown): boolean {
  try {
    return typeof tag === 'string' && Intl.getCanonicalLocales(tag).length === 1
  } catch {
    return false
  }
}

/** A translation must show all that the English shows. An override may say less. */
function check(messages: ReadonlyMap<string, string>, isTranslation: boolean): CatalogueFault[] {
  const originals = flatten(english)
  return [...messages].flatMap(([key, message]) => {
    const original = originals.get(key)
    const model = original ?? originals.get(key.replace(/^effect\..+\./, 'effect.other.'))
    if (model === undefined) return fault('unknown-message', key, 'is not a message of Ladders.')
    if (typeof message !== 'string') return fault('wrong-shape', key, 'must be text.')

    let used: Map<string, Parameter>
    try {
      used = parametersOf(message)
      compile(message)
    } catch (error) {
      return fault('unreadable-message', key, `cannot be read: ${(error as Error).message}.`)
    }
    const extras = ALSO_GIVEN.flatMap(([keys, extra]) => (keys.test(key) ? extra : []))
    const needed = parametersOf(isTranslation ? (original ?? '') : '')
    return checkParameters(key, used, parametersOf(model + extras.join('')), needed)
  })
}

function checkParameters(
  key: string,
  used: ReadonlyMap<string, Parameter>,
  given: ReadonlyMap<string, Parameter>,
  needed: ReadonlyMap<string, Parameter>,
): CatalogueFault[] {
  const faults: CatalogueFault[] = []
  for (const [name, { type }] of used) {
    const actual = given.get(name)?.type
    if (!actual) {
      const known = [...given.keys()].join(', ') || 'none'
      faults.push(fault('unknown-parameter', key, `has no {${name}}. Its parameters: ${known}.`))
    } else if (!USES[actual].includes(type)) {
      faults.push(fault('wrong-parameter', key, `uses {${name}} as ${type}, but it is ${actual}.`))
    }
  }
  for (const [name, { shown }] of needed) {
    const use = used.get(name)
    if (shown && !use?.shown && use?.type !== 'choice') {
      faults.push(fault('missing-parameter', key, `does not show {${name}}.`))
    }
  }
  return faults
}

function fault(code: CatalogueFault['code'], key: string, text: string): CatalogueFault {
  return { code, key, message: `"${key}" ${text}` }
}

function invalid(faults: readonly CatalogueFault[]): Result<never, InvalidCatalogue> {
  const message = faults.map((each) => each.message).join('\n')
  return refuse({ code: 'invalid-catalogue', message, faults })
}
