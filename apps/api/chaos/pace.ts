import { EventEmitter, once } from 'node:events'

/**
 * Holds games back between faults and lets them run flat out around each one, so that every fault
 * strikes in heavy traffic however fast the machine is.
 */
export class Pace {
  /** How many versions all players together have been told of. */
  heard = 0
  #allowed = 0
  readonly #changes = new EventEmitter().setMaxListeners(0)

  /** Lets every game go this many rolls further. */
  allow(rolls: number): void {
    this.#allowed += rolls
    this.#changes.emit('change')
  }

  /** Says that a fault has struck. */
  strike(): void {
    this.#changes.emit('strike')
  }

  /** Holds nothing back any more. */
  release(): void {
    this.allow(Number.POSITIVE_INFINITY)
    this.strike()
  }

  /** Until the next fault has struck, if one is to come. */
  async untilStrike(): Promise<void> {
    if (Number.isFinite(this.#allowed)) await once(this.#changes, 'strike')
  }

  async untilAllowed(index: number): Promise<void> {
    while (index >= this.#allowed) await once(this.#changes, 'change')
  }
}
