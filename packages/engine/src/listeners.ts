type Listener = (event: never) => void

/** Delivers events in the order in which they happened, even when a listener causes more. */
export class Listeners<Events extends { listenerError: unknown }> {
  readonly #subscriptions = new Set<{ name: keyof Events; listener: Listener }>()
  readonly #queue: [keyof Events, unknown][] = []
  #delivering = false

  on<Name extends keyof Events>(name: Name, listener: (event: Events[Name]) => void): () => void {
    const subscription = { name, listener }
    this.#subscriptions.add(subscription)
    return () => void this.#subscriptions.delete(subscription)
  }

  queue<Name extends keyof Events>(name: Name, event: Events[Name]): void {
    this.#queue.push([name, event])
  }

  deliver(): void {
    if (this.#delivering) return
    this.#delivering = true
    for (const [name, event] of this.#queue) {
      for (const subscription of [...this.#subscriptions]) {
        if (subscription.name !== name || !this.#subscriptions.has(subscription)) continue
        try {
          subscription.listener(event as never)
        } catch (error) {
          if (name !== 'listenerError') this.queue('listenerError', error)
        }
      }
    }
    this.#queue.length = 0
    this.#delivering = false
  }
}
