import { type BoardJson, type Chains, MAX_TEXT_LENGTH } from '@ladders/engine'
import { opensLiteral } from './code.ts'
import { quote } from './faults.ts'
import type { Findings } from './findings.ts'
import { sentence } from './sentences.ts'
import { chainsOf, gridIn, type Setting, sizeIn } from './words.ts'

/** The version that the writers state, and the newest that is read. */
export const FORMAT_VERSION = 1

const USUAL_SIZE = 100

/** What the caller says of a board. It wins over what the file says, with a note. */
export interface Supplied {
  readonly size?: number | undefined
  readonly chains?: Chains | undefined
}

/** Puts what was found into the engine's JSON form, which may still break the engine's rules. */
export function draftOf(found: Findings, supplied: Supplied): BoardJson {
  takeImplied(found)
  const version = numberFor('version', found)
  if (version !== undefined && version > FORMAT_VERSION) {
    const message = sentence('newer-version', { version, newest: FORMAT_VERSION })
    found.fault('newer-version', message, found.settings.get('version')?.line)
  }
  const name = nameIn(found)
  const stated = { ...shapeIn(found), chains: chainsIn(found) }
  const { columns } = stated
  const size = preferred('size', supplied, stated, found) ?? USUAL_SIZE
  if (!found.settings.has('size') && (supplied.size ?? stated.size) === undefined) {
    found.note('size-assumed', sentence('size-assumed', { size: USUAL_SIZE }))
  }
  const goal = numberFor('goal', found)
  const chains = preferred('chains', supplied, stated, found)
  return {
    ...(name && { name }),
    size,
    ...(goal !== undefined && { goal }),
    ...(columns !== undefined && { columns }),
    ...(chains && { chains }),
    jumps: found.jumps.map(({ value }) => value),
    ...(found.effects.length > 0 && { effects: found.effects.map(({ value }) => value) }),
  }
}

function takeImplied(found: Findings): void {
  for (const [setting, implied] of found.implied) {
    const stated = found.settings.get(setting)
    if (!stated) found.settings.set(setting, implied)
    else if (stated.value !== implied.value) {
      const message = sentence('setting-preferred', {
        setting,
        stated: quote(stated.value),
        implied: quote(implied.value),
        line: implied.line,
      })
      found.note('replaced', message, stated.line)
    }
  }
}

function preferred<Key extends keyof Supplied>(
  key: Key,
  supplied: Supplied,
  stated: Supplied,
  found: Findings,
): Supplied[Key] {
  if (supplied[key] === undefined) return stated[key]
  if (stated[key] !== undefined && stated[key] !== supplied[key]) {
    const message = sentence('setting-replaced', {
      setting: key,
      stated: String(stated[key]),
      supplied: String(supplied[key]),
    })
    found.note('replaced', message, found.settings.get(key)?.line)
  }
  found.settings.delete(key)
  return supplied[key]
}

function numberFor(setting: Setting, found: Findings): number | undefined {
  const given = found.settings.get(setting)
  return (
    given &&
    found.whole(given.value, () => sentence('subject-file-setting', { setting }), given.line)
  )
}

function nameIn(found: Findings): string | undefined {
  const name = found.settings.get('name')?.value
  const title = found.firstTitle
  if (!title) return name
  if (name === undefined && title.value.length <= MAX_TEXT_LENGTH && !opensLiteral(title.value)) {
    found.note('title', sentence('title-taken', { text: quote(title.value) }), title.line)
    return title.value
  }
  found.note('not-read', sentence('heading-passed-over', { text: quote(title.value) }), title.line)
  return name
}

function shapeIn(found: Findings): { size: number | undefined; columns: number | undefined } {
  const given = found.settings.get('size')
  const columns = numberFor('columns', found)
  const rows = numberFor('rows', found)
  const grid = gridIn(given?.value ?? '')
  if (grid) return { size: grid.size, columns: columns ?? grid.columns }

  const size = given
    ? found.whole(
        sizeIn(given.value) ?? given.value,
        () => sentence('subject-file-setting', { setting: 'size' }),
        given.line,
      )
    : rows && columns && rows * columns
  const shape = { size, columns }
  if (rows === undefined) return shape
  const fitted = columns ?? Math.ceil((size ?? USUAL_SIZE) / rows)
  if (Math.ceil((size ?? USUAL_SIZE) / fitted) === rows) return { ...shape, columns: fitted }
  const message = sentence('rows-do-not-fit', { rows })
  found.fault('ambiguous', message, found.settings.get('rows')?.line)
  return shape
}

function chainsIn(found: Findings): BoardJson['chains'] {
  const given = found.settings.get('chains')
  if (!given) return undefined
  const message = sentence('unknown-chains', { text: quote(given.value) })
  return chainsOf(given.value) ?? found.fault('wrong-shape', message, given.line)
}
