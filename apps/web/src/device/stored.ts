import { useSyncExternalStore } from 'react'

/** One JSON value that this browser remembers. */
export interface Stored<Value> {
  read(): Value
  write(value: Value): void
}

const listeners = new Set<() => void>()

/** Where storage is full or forbidden, values last as long as the page. */
const unsaved = new Map<string, string>()

export function stored<Value>(name: string, fallback: Value): Stored<Value> {
  const key = `ladders.v1.${name}`
  return {
    read() {
      try {
        return JSON.parse(unsaved.get(key) ?? localStorage.getItem(key) ?? 'null') ?? fallback
      } catch {
        return fallback
      }
    },
    write(value) {
      try {
        localStorage.setItem(key, JSON.stringify(value))
        unsaved.delete(key)
      } catch {
        unsaved.set(key, JSON.stringify(value))
      }
      for (const listener of listeners) listener()
    },
  }
}

/** Follows a stored value. It is `undefined` in the exported page, until that comes alive. */
export function useStored<Value extends string | boolean>(item: Stored<Value>): Value | undefined {
  return useSyncExternalStore(subscribe, item.read, () => undefined)
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener)
  return () => listeners.delete(listener)
}
