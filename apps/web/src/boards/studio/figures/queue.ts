import type { Remote } from 'comlink'
import { useCallback, useEffect, useState } from 'react'
import { lazyWorker } from '../../../browser/loading/workers.ts'
import type { Solvers } from './figures.worker.ts'

/** Puts one question to the solvers in a worker. */
export type Solve<Question, Value> = (
  solvers: Remote<Solvers>,
  question: Question,
) => Promise<Value>

export interface Answer<Question, Value> {
  readonly question: Question
  readonly value: Value | 'failed'
}

/** How long a design must stand still before slow work on it begins. */
export const SETTLE_MS = 300

/** How long a new question waits behind an outdated one, before that one's worker is ended. */
const MOST_WAIT_MS = 600

/** The latest answer, and the way to ask. Each use has a worker of its own, so none holds up another. */
export function useQueue<Question, Value>(
  solve: Solve<Question, Value>,
): [Answer<Question, Value> | undefined, (question: Question) => void] {
  const [answer, setAnswer] = useState<Answer<Question, Value>>()
  const [queue] = useState(() => new Queue(solve, setAnswer))
  useEffect(() => () => queue.close(), [queue])
  return [answer, useCallback((question) => queue.ask(question), [queue])]
}

/** Solves in a worker, one question at a time. Of those asked meanwhile only the latest is kept. */
class Queue<Question, Value> {
  readonly #solve: Solve<Question, Value>
  readonly #onAnswer: (answer: Answer<Question, Value>) => void
  readonly #worker = lazyWorker<Solvers>(
    () => new Worker(new URL('./figures.worker.ts', import.meta.url)),
  )
  // Each asking is wrapped, so that an abandoned call is never taken for a later one of the same question.
  #asked: { question: Question } | undefined
  #waiting: { question: Question } | undefined
  #abandonTimer: ReturnType<typeof setTimeout> | undefined

  constructor(solve: Solve<Question, Value>, onAnswer: (answer: Answer<Question, Value>) => void) {
    this.#solve = solve
    this.#onAnswer = onAnswer
  }

  ask(question: Question): void {
    this.#waiting = { question }
    if (!this.#asked) this.#next()
    else this.#abandonTimer ??= setTimeout(() => this.#abandon(), MOST_WAIT_MS)
  }

  close(): void {
    this.#waiting = undefined
    this.#abandon()
  }

  #abandon(): void {
    this.#worker.stop()
    this.#next()
  }

  #next(): void {
    clearTimeout(this.#abandonTimer)
    const asked = this.#waiting
    this.#abandonTimer = this.#waiting = undefined
    this.#asked = asked
    if (!asked) return
    this.#worker
      .call((solvers) => this.#solve(solvers, asked.question))
      .then(
        (value) => this.#finish(asked, value),
        () => this.#finish(asked, 'failed'),
      )
  }

  #finish(asked: { question: Question }, value: Value | 'failed'): void {
    if (asked !== this.#asked) return
    this.#onAnswer({ ...asked, value })
    this.#next()
  }
}
