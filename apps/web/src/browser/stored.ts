import { useSyncExternalStore } from 'react'

/** One JSON value that this browser remembers. Writing `null` forgets it. */
export interface Stored<Value> {
  read(): Value
  write(value: Value): void
}

/** Whose a value is: the person's who is signed in, anyone's on this device, or this tab's. */
export type Scope = 'person' | 'device' | 'tab'

/** Who this browser was when the server last said. */
export interface Person {
  readonly id: string
  /** `null` for a guest. */
  readonly email: string | null
  /** Their session has ended, and not by their own hand in this browser. */
  readonly signedOut?: true
}

const PREFIX = 'ladders.v1.'

/** Accounts' values lie under `@ID.`; a guest's lie bare, beside these, which are the device's. */
const NOT_A_GUESTS = /^(@|device\.|muted$|paper$)/

/** Unsaved work. Where a guest's takes the place of an account's, that is listed in `NAME.displaced`. */
const WORK = 'studio'

const listeners = new Set<() => void>()

/** Where storage is full or forbidden, values last as long as the page. */
const unsaved = new Map<string, string>()

const lastPerson = stored<Person | null>('person', null, 'device')

export function stored<Value>(
  name: string,
  fallback: Value,
  scope: Scope = 'person',
): Stored<Value> {
  const storage = () => (scope === 'tab' ? sessionStorage : localStorage)
  function key(): string {
    if (scope === 'person') return prefixOf(lastPerson.read()) + name
    return PREFIX + (NOT_A_GUESTS.test(name) ? name : `${scope}.${name}`)
  }
  return {
    read() {
      try {
        return JSON.parse(unsaved.get(key()) ?? storage().getItem(key()) ?? 'null') ?? fallback
      } catch {
        return fallback
      }
    },
    write(value) {
      try {
        if (value === null) storage().removeItem(key())
        else storage().setItem(key(), JSON.stringify(value))
        unsaved.delete(key())
      } catch {
        unsaved.set(key(), JSON.stringify(value))
      }
      for (const listener of listeners) listener()
    },
  }
}

/** The names of the person's values that begin with `start`. */
export function storedNames(start: string): string[] {
  const prefix = prefixOf(lastPerson.read())
  const keys = [...new Set([...savedKeys(), ...unsaved.keys()])]
  return keys.filter((key) => key.startsWith(prefix + start)).map((key) => key.slice(prefix.length))
}

/** Follows a stored value. It is `undefined` in the exported page, until that comes alive. */
export function useStored<Value extends string | boolean>(item: Stored<Value>): Value | undefined {
  return useSyncExternalStore(onStoredChange, item.read, () => undefined)
}

/** Whether some value will be lost with this page, because storage is full or forbidden. */
export function useIsStorageFailing(): boolean {
  return useSyncExternalStore(
    onStoredChange,
    () => unsaved.size > 0,
    () => false,
  )
}

/** Calls back whenever any value may have changed: by a write in any tab, or with the person. */
export function onStoredChange(listener: () => void): () => void {
  listeners.add(listener)
  addEventListener('storage', listener)
  return () => {
    listeners.delete(listener)
    removeEventListener('storage', listener)
  }
}

export const currentPerson: () => Person | null = lastPerson.read

/** Notes who is signed in. What a guest kept goes with them into an account, as on the server. */
export function notePerson(person: Person): void {
  const before = lastPerson.read()
  if (JSON.stringify(before) === JSON.stringify(person)) return
  if (person.email && !before?.email) moveValues(before, person)
  lastPerson.write(person)
}

/** At sign-out. An account's values are out of sight until it signs in again, unless erased. */
export function forgetPerson({ erase = false } = {}): void {
  if (erase) moveValues(lastPerson.read(), null)
  lastPerson.write(null)
}

function prefixOf(person: Person | null): string {
  return person?.email ? `${PREFIX}@${person.id}.` : PREFIX
}

/** Hands one person's values to another, or to nobody. */
function moveValues(from: Person | null, to: Person | null): void {
  const prefix = prefixOf(from)
  for (const key of new Set([...savedKeys(), ...unsaved.keys()])) {
    const name = key.slice(prefix.length)
    if (!key.startsWith(prefix) || NOT_A_GUESTS.test(name)) continue
    const value = stored<unknown>(name, null)
    const kept = value.read()
    value.write(null)
    const theirs = to && stored<unknown>(`@${to.id}.${name}`, null, 'device')
    if (to && name === WORK && theirs?.read()) {
      const displaced = stored<unknown[]>(`@${to.id}.${name}.displaced`, [], 'device')
      displaced.write([...displaced.read(), theirs.read()])
    }
    // What the guest was just working on stays in view, but a made-up name replaces no chosen one.
    if (name !== 'name' || !theirs?.read()) theirs?.write(kept)
  }
}

function savedKeys(): string[] {
  try {
    return Object.keys(localStorage)
  } catch {
    return []
  }
}
