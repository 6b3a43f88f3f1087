import { lazyWorker } from '../../loading/workers.ts'
import type { Design } from '../draft/design.ts'
import type { Depth, Insight, insightOf } from './insight.ts'

export interface Question {
  readonly design: Design
  readonly players: number
}

export type Answer = Question & { readonly insight: Insight | 'failed' }

/** How long a new question waits behind an outdated one, before that one's worker is ended. */
const PATIENCE_MS = 600

/** Analyses in a worker, one design at a time. Of those asked meanwhile only the latest is kept. */
export class Analyst {
  readonly #depth: Depth
  readonly #onAnswer: (answer: Answer) => void
  readonly #worker = lazyWorker<typeof insightOf>(
    () => new Worker(new URL('./insight.worker.ts', import.meta.url)),
  )
  #asked: Question | undefined
  #waiting: Question | undefined
  #impatience: ReturnType<typeof setTimeout> | undefined

  constructor(depth: Depth, onAnswer: (answer: Answer) => void) {
    this.#depth = depth
    this.#onAnswer = onAnswer
  }

  ask(question: Question): void {
    this.#waiting = question
    if (!this.#asked) this.#next()
    else this.#impatience ??= setTimeout(() => this.#abandon(), PATIENCE_MS)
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
    clearTimeout(this.#impatience)
    // A copy, so that an abandoned call is never taken for a later asking of the same question.
    const question = this.#waiting && { ...this.#waiting }
    this.#impatience = this.#waiting = undefined
    this.#asked = question
    if (!question) return
    this.#worker
      .call((work) => work(question.design, question.players, this.#depth))
      .then(
        (insight) => this.#finish(question, insight),
        () => this.#finish(question, 'failed'),
      )
  }

  #finish(question: Question, insight: Answer['insight']): void {
    if (question !== this.#asked) return
    this.#onAnswer({ ...question, insight })
    this.#next()
  }
}
