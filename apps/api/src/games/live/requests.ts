import { ok } from '@ladders/engine'
import type { Command, FullGame, Step } from '@ladders/protocol/commands'
import { type Reply, replyOf } from '../refusals.ts'

/** The game after a request, and the step that the request took, if any. */
export interface Outcome<Game extends FullGame = FullGame> {
  readonly game: Game
  readonly step: Step | null
}

/** A command that waits in a room, and the way to answer it. */
export interface WaitingRequest {
  readonly command: Command
  /** A finding that nothing need change stands even if the copy is old. */
  readonly isFinal: boolean
  resolve(reply: Reply<Outcome>): void
  reject(error: unknown): void
}

/** What some requests would do, one after another, if their steps are stored. */
export interface Trial {
  /** They fit one write. */
  readonly steps: readonly Step[]
  /** Each answers one request, from the first on. */
  readonly answers: readonly (() => void)[]
  /** Without steps, the answers stand even if the copy is old. */
  readonly isFinal: boolean
}

/** Runs the first requests, for as long as one write can hold their steps. It alters nothing. */
export function tryRequests(
  stored: FullGame,
  requests: readonly WaitingRequest[],
  now: number,
): Trial {
  const steps: Step[] = []
  const answers: (() => void)[] = []
  let isFinal = true
  for (const request of requests) {
    const game = steps.at(-1)?.game ?? stored
    try {
      const result = request.command(game, now)
      const step = result.ok ? result.value : null
      if (step && steps[0] && !isWrittenWith(steps[0], step)) break
      if (step) steps.push(step)
      isFinal &&= result.ok && request.isFinal
      const reply: Reply<Outcome> = result.ok
        ? ok({ game: step?.game ?? game, step })
        : replyOf(result)
      answers.push(() => request.resolve(reply))
    } catch (error) {
      answers.push(() => request.reject(error))
    }
  }
  return { steps, answers, isFinal }
}

function isWrittenWith(first: Step, next: Step): boolean {
  return first.game.race !== undefined && 'change' in first === 'change' in next
}
