import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Question } from '@ladders/engine/questions'
import type { RaceReport } from '@ladders/protocol/race'
import { WireClient } from '../server/wire-client.ts'

/** A roll and its answer. */
export const ANSWER_MS = 4000
const WRONG_ONE_IN = 10
/** As the report's page does. */
const REPORT_MS = 3000

const QUESTIONS: readonly Question[] = Array.from({ length: 40 }, (_, at) => ({
  text: `Which of these rivers flows through the capital of the country numbered ${at} on the map?`,
  options: ['The Danube', 'The Nile', 'The Seine', 'The Vistula'],
  answers: ['The Seine'],
  explanation: 'Find the capital on the map, and follow its river down to the sea.',
}))

/** A request that was answered, with times in milliseconds. */
export interface Sample {
  readonly request: 'roll' | 'answer' | 'report'
  readonly dueAt: number
  /** From when it was due, so that falling behind cannot hide a delay. */
  readonly ms: number
  /** The part of that by which the load generator itself was late. */
  readonly lateMs: number
}

/** A guest's browser: it makes a request over HTTP or its socket, as the pages do. */
class Device {
  readonly socket: WireClient<'races'>
  readonly #url: string
  readonly #headers: Record<string, string>
  #unsubscribe = () => {}

  private constructor(url: string, headers: Record<string, string>) {
    this.#url = url
    this.#headers = { ...headers, 'content-type': 'application/json' }
    this.socket = new WireClient('races', url, headers)
  }

  /** Signs in as a new guest, from an address that is named as a proxy would name it. */
  static async open(url: string, address: string): Promise<Device> {
    const headers = { 'x-forwarded-for': address }
    const signedIn = fetch(`${url}/api/auth/sign-in/anonymous`, { method: 'POST', headers })
    const { token } = await bodyOf(signedIn)
    const device = new Device(url, { ...headers, authorization: `Bearer ${token}` })
    await device.socket.opened
    return device
  }

  async post<Value>(path: string, input: object): Promise<Value> {
    const request = { method: 'POST', headers: this.#headers, body: JSON.stringify(input) }
    return (await bodyOf(fetch(`${this.#url}/trpc/${path}`, request))).result.data
  }

  async report(code: string): Promise<RaceReport> {
    const address = `${this.#url}/trpc/races.report?input=${JSON.stringify({ code })}`
    return (await bodyOf(fetch(address, { headers: this.#headers }))).result.data
  }

  /** Resolves with the opening view. */
  follow(code: string): Promise<unknown> {
    return new Promise((opened) => {
      this.#unsubscribe = this.socket.subscribe(code, opened)
    })
  }

  close(): void {
    this.#unsubscribe()
    this.socket.close()
  }
}

async function bodyOf(request: Promise<Response>) {
  const response = await request
  if (response.ok) return response.json()
  throw new Error(`The server refused a request: ${await response.text()}`)
}

/** A teacher, with the projector and the live report open, and their pupils. */
export class SchoolClass {
  readonly samples: Sample[] = []
  readonly #url: string
  readonly #address: string
  readonly #teacher: Device
  readonly #code: string
  readonly #pupils: Device[] = []

  private constructor(url: string, address: string, teacher: Device, code: string) {
    this.#url = url
    this.#address = address
    this.#teacher = teacher
    this.#code = code
  }

  static async open(url: string, address: string): Promise<SchoolClass> {
    const teacher = await Device.open(url, address)
    const requestId = randomUUID()
    const set = { requestId, name: 'Rivers', questions: QUESTIONS }
    const { id } = await teacher.post<{ id: string }>('sets.save', set)
    const race = { requestId, questions: { set: id }, minutes: 20 }
    const { code } = await teacher.post<{ code: string }>('races.create', race)
    await teacher.follow(code)
    return new SchoolClass(url, address, teacher, code)
  }

  async admit(name: string): Promise<void> {
    const pupil = await Device.open(this.#url, this.#address)
    await pupil.follow(this.#code)
    await pupil.post('races.join', { code: this.#code, name })
    this.#pupils.push(pupil)
  }

  async start(): Promise<void> {
    await this.#teacher.post('races.start', { code: this.#code })
  }

  /** Plays between two times. `phase`, from 0 to 1, sets this class apart from the others. */
  play(from: number, until: number, phase: number): Promise<void>[] {
    const gapMs = ANSWER_MS / this.#pupils.length
    return [
      this.#readReports(from + phase * REPORT_MS, until),
      ...this.#pupils.map((pupil, at) => this.#race(pupil, at, from + (at + phase) * gapMs, until)),
    ]
  }

  async storedAnswers(): Promise<number> {
    return (await this.#teacher.report(this.#code)).answered
  }

  close(): void {
    for (const device of [this.#teacher, ...this.#pupils]) device.close()
  }

  /** After the wait that follows a wrong answer, a pupil hurries until they are back on time. */
  async #race({ socket }: Device, seat: number, from: number, until: number): Promise<void> {
    const code = this.#code
    let readyAt = from
    for (let number = 0, due = from; Math.max(due, readyAt) < until; number++, due += ANSWER_MS) {
      await this.#time('roll', Math.max(due, readyAt), () =>
        socket.mutate('roll', { code, number }),
      )
      const given = (seat + number) % WRONG_ONE_IN === 0 ? 'The Nile' : 'The Seine'
      const answerAt = Math.max(due + ANSWER_MS / 2, performance.now())
      const { me, now } = await this.#time('answer', answerAt, () =>
        socket.mutate('answer', { code, number, given }),
      )
      readyAt = performance.now() + (me.readyAt === null ? 0 : me.readyAt - now + 1)
    }
  }

  async #readReports(from: number, until: number): Promise<void> {
    for (let due = from; due < until; due += REPORT_MS) {
      await this.#time('report', due, () => this.#teacher.report(this.#code))
    }
  }

  async #time<Value>(
    request: Sample['request'],
    dueAt: number,
    send: () => Promise<Value>,
  ): Promise<Value> {
    while (performance.now() < dueAt) await sleep(dueAt - performance.now())
    const lateMs = performance.now() - dueAt
    const value = await send()
    this.samples.push({ request, dueAt, lateMs, ms: performance.now() - dueAt })
    return value
  }
}
