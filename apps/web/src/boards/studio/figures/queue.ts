import { lazyWorker } from '../../../browser/loading/workers.ts'
import type { Design } from '../draft/design.ts'
import type { Depth, Figures, figuresOf } from './figures.ts'

export interface Question {
  readonly design: Design
  readonly players: number
}

export type Answer = Question & { readonly figures: Figures | 'failed' }

/** How long a new question waits behind an outdated one, before that one's worker is ended. */
const MOST_WAIT_MS = 600

/** Analyses in a worker, one design at a time. Of those asked meanwhile only the latest is kept. */
export class FiguresQueue {
  readonly #depth: Depth
  readonly #onAnswer: (answer: Answer) => void
  readonly #worker = lazyWorker<typeof figuresOf>(
    () => new Worker(new URL('./figures.worker.ts', import.meta.url)),
  )
  #asked: Question | undefined
  #waiting: Question | undefined
  #abandonTimer: ReturnType<typeof setTimeout> | undefined

  constructor(depth: Depth, onAnswer: (answer: Answer) => void) {
    this.#depth = depth
    this.#onAnswer = onAnswer
  }

  ask(question: Question): void {
    this.#waiting = question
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
    // A copy, so that an abandoned call is never taken for a later asking of the same question.
    const question = this.#waiting && { ...this.#waiting }
    this.#abandonTimer = this.#waiting = undefined
    this.#asked = question
    if (!question) return
    this.#worker
      .call((work) => work(question.design, question.players, this.#depth))
      .then(
        (figures) => this.#finish(question, figures),
        () => this.#finish(question, 'failed'),
      )
  }

  #finish(question: Question, figures: Answer['figures']): void {
    if (question !== this.#asked) return
    this.#onAnswer({ ...question, figures })
    this.#next()
  }
}
