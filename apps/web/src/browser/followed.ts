/** A snapshot for `useSyncExternalStore`, kept current for as long as anything is subscribed. */
export abstract class Followed<Snapshot> {
  readonly #listeners = new Set<() => void>()
  #stop: (() => void) | undefined
  #snapshot: Snapshot

  constructor(initial: Snapshot) {
    this.#snapshot = initial
  }

  /** Begins to keep it current, at the first subscription. Gives the way to stop, after the last. */
  protected abstract start(): () => void

  /** The same object, until something has changed. */
  readonly read = (): Snapshot => this.#snapshot

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener)
    this.#stop ??= this.start()
    return () => {
      this.#listeners.delete(listener)
      if (this.isFollowed) return
      this.#stop?.()
      this.#stop = undefined
    }
  }

  protected get isFollowed(): boolean {
    return this.#listeners.size > 0
  }

  protected set(change: Partial<Snapshot>): void {
    this.#snapshot = { ...this.#snapshot, ...change }
    for (const listener of this.#listeners) listener()
  }
}
