import { randomUUID } from 'node:crypto'
import { EventEmitter, once } from 'node:events'
import type { Question } from '@ladders/engine/questions'
import { applyRaceEvent, type OwnSeat, type RaceEvent, type RaceView } from '@ladders/protocol/race'
import type { CreateInput } from '../races/inputs.ts'
import type { Client } from './client.ts'
import type { TestServer, TestUser } from './server.ts'

const PATIENCE_MS = 30_000

/** Each answer and explanation can be told from any other text, so that a leak can be searched for. */
export const RACE_QUESTIONS: readonly Question[] = Array.from({ length: 12 }, (_, at) => ({
  text: `Question ${at}?`,
  answers: [`secret-${at}-answer`],
  explanation: `secret-${at}-explanation`,
}))

/** The right answer to one of `RACE_QUESTIONS`. */
export function answerTo(text: string): string {
  return RACE_QUESTIONS.find((question) => question.text === text)!.answers[0]!
}

/** One subscription to a race, and all that it has delivered. */
export interface RaceFollower {
  readonly events: readonly RaceEvent[]
  /** Rejects if the subscription fails, or after half a minute. */
  until(holds: (view: RaceView) => unknown): Promise<RaceView>
}

/** Subscribes, and waits for the opening view. */
export async function watchRace(client: Client, code: string): Promise<RaceFollower> {
  const news = new EventEmitter()
  const events: RaceEvent[] = []
  let view: RaceView | null = null
  let failure: unknown
  client.ws.races.subscribe.subscribe(
    { code },
    {
      onData(event) {
        events.push(event as RaceEvent)
        view = applyRaceEvent(view, event as RaceEvent)
        news.emit('news')
      },
      onError(error) {
        failure = error
        news.emit('news')
      },
    },
  )

  async function until(holds: (view: RaceView) => unknown): Promise<RaceView> {
    const signal = AbortSignal.timeout(PATIENCE_MS)
    while (!(view && holds(view))) {
      if (failure) throw failure
      await once(news, 'news', { signal }).catch(() => {
        throw new Error(`A race stayed ${view?.status} at version ${view?.version}: ${holds}`)
      })
    }
    return view
  }

  await until(() => true)
  return { events, until }
}

/** A race that has started, with its pupils in the order of their seats. */
export interface TestRace {
  readonly code: string
  readonly teacher: TestUser
  readonly pupils: readonly TestUser[]
}

/** Starts a race on `RACE_QUESTIONS`. The teacher uses the first server, and pupils each in turn. */
export async function startRace(
  servers: readonly TestServer[],
  names: readonly string[] = ['Ana', 'Bo'],
  input: Partial<CreateInput> = {},
): Promise<TestRace> {
  const teacher = await servers[0]!.guest()
  const requestId = randomUUID()
  const { sets, races } = teacher.http
  const set = await sets.save.mutate({ requestId, name: 'Quiz', questions: [...RACE_QUESTIONS] })
  const usual = { requestId, questions: { set: set.id }, minutes: 10 }
  const { code } = await races.create.mutate({ ...usual, ...input })
  const pupils: TestUser[] = []
  for (const [at, name] of names.entries()) {
    const pupil = await servers[at % servers.length]!.guest()
    await pupil.ws.races.join.mutate({ code, name })
    pupils.push(pupil)
  }
  await races.start.mutate({ code })
  return { code, teacher, pupils }
}

/** Makes the roll with some number, and answers its question: rightly, unless `given` says what. */
export async function rollAndAnswer(
  { ws: { races } }: Client,
  code: string,
  number: number,
  given?: string,
): Promise<OwnSeat> {
  const { open } = (await races.roll.mutate({ code, number })).me
  if (open?.kind !== 'question') throw new Error(`Roll ${number} asked no question.`)
  const answer = { code, number, given: given ?? answerTo(open.question.text) }
  return (await races.answer.mutate(answer)).me as OwnSeat
}
