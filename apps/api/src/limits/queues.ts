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
