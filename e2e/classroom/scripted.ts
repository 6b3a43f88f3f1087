// A teacher and pupils who are scripts, on the same client that other teams' programs use.
import { setTimeout as sleep } from 'node:timers/promises'
import { type Client, connect, signIn, withRetries } from '@ladders/client'
import { type FollowedRace, followRace } from '@ladders/client/race'
import type { Question } from '@ladders/engine/questions'

/** One answer that the server acknowledged. */
export interface GivenAnswer {
  readonly pupil: string
  readonly question: string
  readonly given: string
}

/** What a pupil says to a question. `number` counts their answers from 0. */
export type Answerer = (question: string, number: number, seatId: number) => string

type RaceInput = Parameters<Client['http']['races']['create']['mutate']>[0]

async function newGuest(url: string): Promise<Client> {
  return connect(url, (await signIn(url)).token)
}

/** Makes a race on some questions, as a new guest. Gives its code, and the teacher's procedures. */
export async function scriptedRace(
  url: string,
  questions: readonly Question[],
  settings: Partial<RaceInput> = {},
): Promise<{ code: string; races: Client['http']['races'] }> {
  const { sets, races } = (await newGuest(url)).http
  const requestId = crypto.randomUUID()
  const set = await sets.save.mutate({ requestId, name: 'Quiz', questions: [...questions] })
  const usual = { requestId, questions: { set: set.id }, minutes: 10, names: 'typed' } as const
  const { code } = await races.create.mutate({ ...usual, ...settings })
  return { code, races }
}

/** Takes a seat as a new guest. */
export async function scriptedPupil(url: string, code: string, name: string): Promise<Client> {
  const client = await newGuest(url)
  await withRetries(() => client.http.races.join.mutate({ code, name }))
  return client
}

/** Pupils who race by themselves, through restarts of the server. Close it when the test is over. */
export class ScriptedClass {
  /** In the order of their acknowledgement. */
  readonly answers: GivenAnswer[] = []
  readonly #pupils: { client: Client; race: FollowedRace }[] = []
  readonly #answering = new Set<Promise<unknown>>()
  readonly #faults: unknown[] = []
  #playing = false

  /** Joins with one pupil for each name. */
  async join(url: string, code: string, names: readonly string[]): Promise<void> {
    for (const name of names) {
      const client = await scriptedPupil(url, code, name)
      await new Promise((onView, onError) => {
        this.#pupils.push({ client, race: followRace(client.ws, code, { onView, onError }) })
      })
    }
  }

  /** Has each roll and answer whenever the race allows, after `thinkMs`, until `stop`. */
  play(answerer: Answerer, thinkMs = 1000): void {
    this.#playing = true
    for (const { race } of this.#pupils) {
      this.#race(race, answerer, thinkMs).catch(
        (fault) => this.#playing && this.#faults.push(fault),
      )
    }
  }

  /** Resolves once no answer is on its way. It throws if the server refused a pupil anything. */
  async stop(): Promise<void> {
    this.#playing = false
    await Promise.all(this.#answering)
    if (this.#faults.length > 0) throw new AggregateError(this.#faults, `${this.#faults[0]}`)
  }

  async close(): Promise<void> {
    this.#playing = false
    for (const { race } of this.#pupils) race.stop()
    await Promise.all(this.#pupils.map(({ client }) => client.close()))
  }

  async #race(race: FollowedRace, answerer: Answerer, thinkMs: number): Promise<void> {
    for (;;) {
      await sleep((thinkMs / 2) * (0.5 + Math.random()))
      const { view } = race
      if (!this.#playing || view?.role !== 'pupil') return
      if (view.status !== 'playing') continue
      const { open, name, answered, seatId } = view.me
      if (open?.kind === 'question') {
        const question = open.question.text
        const given = answerer(question, answered, seatId)
        const sent = race
          .answer(given)
          .then(() => this.answers.push({ pupil: name, question, given }))
        this.#answering.add(sent)
        await sent
        this.#answering.delete(sent)
      } else if (open) await race.choose(open.options[0]!.step)
      else await race.roll().catch(ignoreIfHeld)
    }
  }
}

/** A roll may cross with a pause, or with the end. */
function ignoreIfHeld(error: { data?: { refusal?: { code: string } } }): void {
  if (!['race-paused', 'game-over'].includes(error.data?.refusal?.code ?? '')) throw error
}
