import type { Question } from '@ladders/engine/questions'
import type { Page } from '@playwright/test'

/** Keys that tell how somebody is doing, or who they are. */
const PERSONAL = ['right', 'answered', 'marking', 'marked', 'given', 'laps', 'pupils', 'leaders']

/** All that a browser has been sent by the API, in order, with the moments at which it answered. */
export class Received {
  readonly #log: ({ body: Promise<string> } | { answered: string })[] = []

  constructor(page: Page) {
    page.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => {
        this.#log.push({ body: Promise.resolve(`${payload}`) })
      }),
    )
    page.on('requestfinished', (request) => {
      if (!/^\/(trpc|api)\//.test(new URL(request.url()).pathname)) return
      const body = request.response().then((response) => response!.text())
      // The browser drops a body when its page is left.
      this.#log.push({ body: body.catch(() => '') })
    })
  }

  /** Call it just before the answer is given. */
  noteAnswer({ text }: Question): void {
    this.#log.push({ answered: text })
  }

  /** What the browser was sent, and a pupil of that name should not have been. */
  async leaks(own: string, names: readonly string[], set: readonly Question[]): Promise<string[]> {
    const unanswered = new Map(set.map((question) => [question.text, question]))
    const others = names.filter((name) => name !== own)
    const found = new Set<string>()
    for (const entry of this.#log) {
      if ('answered' in entry) {
        unanswered.delete(entry.answered)
        continue
      }
      const body = await entry.body
      const secrets = [...others, ...[...unanswered.values()].flatMap(secretsOf)]
      for (const secret of secrets) if (body.includes(secret)) found.add(secret)
      if (/^[[{]/.test(body)) for (const key of scoresIn(JSON.parse(body), own)) found.add(key)
    }
    return [...found]
  }
}

/** A right option is among those that are asked, so what gives it away is being named as the answer. */
function secretsOf({ options, answers, explanation }: Question): string[] {
  const named = (answer: string) => [`"answer":"${answer}"`, `"answers":["${answer}"`]
  return [...(options ? answers.flatMap(named) : answers), ...(explanation ? [explanation] : [])]
}

/** The personal keys outside the pupil's own seat. */
function scoresIn(value: unknown, own: string): string[] {
  if (typeof value !== 'object' || value === null) return []
  if ('name' in value && value.name === own) return []
  return Object.entries(value).flatMap(([key, inner]) =>
    PERSONAL.includes(key) ? [`key ${key}`] : scoresIn(inner, own),
  )
}
