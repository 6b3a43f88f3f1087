import type { Chooser, FullGame } from '@ladders/protocol/commands'

/** Between looks at whether a game that waits for its solution can go on. */
export const SOLVING_POLL_MS = 50

/** Makes the choices that no person makes. */
export class Bots {
  prepare(_game: FullGame): void {}

  isSolvingFor(_game: FullGame): boolean {
    return false
  }

  readonly choose: Chooser = ({ state }) =>
    state.decision!.options.reduce((best, option) => (option.to > best.to ? option : best)).step

  async close(): Promise<void> {}
}
