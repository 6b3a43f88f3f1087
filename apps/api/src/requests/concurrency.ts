/** Runs each key's work one piece at a time, in the order of asking. */
export class Queues<Key = string> {
  readonly #last = new Map<Key, Promise<unknown>>()

  async run<Value>(key: Key, work: () => Promise<Value>): Promise<Value> {
    const result = this.#last.get(key)?.then(work, work) ?? work()
    this.#last.set(key, result)
    try {
      return await result
    } finally {
      if (this.#last.get(key) === result) this.#last.delete(key)
    }
  }
}

/** Counts what each key holds open, up to a limit. */
export class Quota {
  readonly #held = new Map<string, number>()
  readonly limit: number

  constructor(limit: number) {
    this.limit = limit
  }

  /** Takes one, unless the key already holds its limit. */
  take(key: string): boolean {
    const held = this.#held.get(key) ?? 0
    if (held < this.limit) this.#held.set(key, held + 1)
    return held < this.limit
  }

  release(key: string): void {
    const held = this.#held.get(key) ?? 0
    if (held > 1) this.#held.set(key, held - 1)
    else this.#held.delete(key)
  }
}
