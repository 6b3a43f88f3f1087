import { Piscina } from 'piscina'

export interface WorkQueueOptions {
  /** The module whose default export does one task. */
  readonly worker: URL
  /** The steps that each task may take. */
  readonly budget: number
  readonly maxWaiting: number
  readonly maxWaitingByUser: number
  /** Keeps the thread ready, where otherwise it starts when needed and ends when idle. */
  readonly warm: boolean
}

/** One thread for tasks, and a bounded queue for it that no one person can fill. */
export class WorkQueue<Task, Value> {
  readonly #options: WorkQueueOptions
  readonly #thread: Piscina<Task & { budget: number }, Value>
  /** Who asked for each task that is not yet done. */
  readonly #waiting: (string | undefined)[] = []

  constructor(options: WorkQueueOptions) {
    this.#options = options
    this.#thread = new Piscina({
      filename: options.worker.href,
      minThreads: options.warm ? 1 : 0,
      maxThreads: 1,
      idleTimeout: 60_000,
    })
  }

  /** Gives `null` at once if there is no room in the queue. */
  async run(task: Task, userId: string | undefined): Promise<Value | null> {
    const { budget, maxWaiting, maxWaitingByUser } = this.#options
    const own = this.#waiting.filter((asker) => userId !== undefined && asker === userId)
    if (this.#waiting.length >= maxWaiting || own.length >= maxWaitingByUser) return null
    this.#waiting.push(userId)
    try {
      return await this.#thread.run({ ...task, budget })
    } finally {
      this.#waiting.splice(this.#waiting.indexOf(userId), 1)
    }
  }

  close(): Promise<void> {
    return this.#thread.destroy()
  }
}
