import { randomInt, randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import { verifyRace } from '@ladders/fair-dice'
import { applyRaceEvent, type OwnSeat, type RaceView } from '@ladders/protocol/race'
import type { PrismaClient } from '../src/generated/client.ts'
import { Connection, codeOf, isRetryable, pause } from './connection.ts'
import type { Fleet } from './fleet.ts'
import type { Pace } from './pace.ts'
import { productIn } from './player.ts'

const PUPILS = 12
/** Each wrong answer holds its pupil up for several seconds. */
const WRONG_ONE_IN = 40
const PATIENCE_MS = 20_000

/** A class that races while faults strike, and notes all that it is told. */
export class ClassRace {
  code = ''
  readonly #teacher: Connection
  readonly #pupils: readonly Connection[]
  readonly #views = new Map<Connection, RaceView>()
  /** By seat, the answers that were acknowledged, in order. */
  readonly #answers: string[][] = []
  readonly #complaints: string[] = []

  private constructor(teacher: Connection, pupils: Connection[]) {
    this.#teacher = teacher
    this.#pupils = pupils
  }

  static async open(fleet: Fleet, address: string): Promise<ClassRace> {
    const guest = () => Connection.open(fleet, address)
    return new ClassRace(await guest(), await Promise.all(Array.from({ length: PUPILS }, guest)))
  }

  /** Each pupil answers so many questions. All but the first join after the start. */
  async run(pace: Pace, rolls: number): Promise<void> {
    try {
      const questions = { arithmetic: { kind: 'times' as const, tables: [6, 7, 8] } }
      const race = { requestId: randomUUID(), questions, minutes: 30 }
      const made = await this.#teacher.insist(({ races }) => races.create.mutate(race))
      const { code } = made[0]!
      this.code = code
      this.#follow(this.#teacher)
      await this.#join(this.#pupils[0]!)
      await this.#teacher.insist(({ races }) => races.start.mutate({ code }))
      await Promise.all(this.#pupils.map((pupil) => this.#race(pupil, pace, rolls)))
      await this.#teacher.insist(({ races }) => races.end.mutate({ code }))
    } catch (error) {
      this.#complaints.push(`a request failed: ${error}`)
    }
  }

  /** What is wrong with the race as its class saw it, and as the API reports and exports it. */
  async auditPlay(): Promise<string[]> {
    const { code } = this
    const isOver = (one: Connection) => this.#views.get(one)?.status === 'finished'
    const everyone = [this.#teacher, ...this.#pupils]
    for (const until = Date.now() + PATIENCE_MS; !everyone.every(isOver); await pause()) {
      if (Date.now() > until) return [...this.#complaints, 'someone never saw it finish']
    }
    const [report] = await this.#teacher.insist(({ races }) => races.report.query({ code }))
    const [file] = await this.#teacher.insist(({ races }) => races.export.query({ code }))
    const verdict = verifyRace(file, { commitment: this.#views.get(this.#teacher)!.commitment })
    const squaresOf = (seats: readonly { square: number }[]) => seats.map(({ square }) => square)
    const sawSquares = ({ tokens }: RaceView) =>
      isDeepStrictEqual(squaresOf(tokens), squaresOf(file!.seats))
    const counted = report!.pupils.map(({ answered }) => answered)
    const acknowledged = this.#answers.map(({ length }) => length)
    return [
      ...this.#complaints,
      ...(verdict.ok ? [] : [`it does not verify: ${verdict.error.message}`]),
      ...([...this.#views.values()].every(sawSquares) ? [] : ['someone saw other squares']),
      ...(isDeepStrictEqual(counted, acknowledged) ? [] : [`its report counts [${counted}]`]),
    ]
  }

  async auditRows(prisma: PrismaClient): Promise<string[]> {
    const where = { game: { code: this.code } }
    const rows = await prisma.answer.findMany({ where, orderBy: { version: 'asc' } })
    return this.#answers.flatMap((acknowledged, seatId) => {
      const stored = rows.filter(({ seat }) => seat === seatId).map(({ given }) => given)
      return isDeepStrictEqual(stored, acknowledged)
        ? []
        : `seat ${seatId} has other answers stored`
    })
  }

  close(): void {
    for (const one of [this.#teacher, ...this.#pupils]) one.close()
  }

  #follow(one: Connection): void {
    if (one.isClosed) return
    one.api.races.subscribe.subscribe(
      { code: this.code },
      {
        onData: (event) =>
          this.#views.set(one, applyRaceEvent(this.#views.get(one) ?? null, event)),
        onError: (error) => {
          if (isRetryable(error)) void pause().then(() => this.#follow(one))
          else this.#complaints.push(`a subscription failed: ${error.message}`)
        },
      },
    )
  }

  #join(pupil: Connection): Promise<unknown> {
    const joining = { code: this.code, name: `Pupil ${this.#pupils.indexOf(pupil)}` }
    return pupil.insist(({ races }) => races.join.mutate(joining))
  }

  async #race(pupil: Connection, pace: Pace, rolls: number): Promise<void> {
    this.#follow(pupil)
    await this.#join(pupil)
    for (let number = 0; number < rolls; number++) {
      await pace.untilAllowed(number)
      const { open, seatId } = await this.#roll(pupil, number)
      if (open?.kind !== 'question') throw new Error(`roll ${number} asked nothing`)
      if (randomInt(20) === 0) await pace.untilStrike()
      // Each sending draws afresh, so a retry may differ from the answer that was stored.
      const replies = await pupil.insist(({ races }) => {
        const given =
          randomInt(WRONG_ONE_IN) === 0 ? `no ${randomInt(1e6)}` : productIn(open.question)
        return races.answer.mutate({ code: this.code, number, given })
      })
      const { marking } = replies[0]!.me.marked!
      if (
        !replies.every(({ me }) =>
          isDeepStrictEqual(me.marked, { question: open.question, marking }),
        )
      ) {
        this.#complaints.push(`seat ${seatId} was told two things of roll ${number}`)
      }
      this.#answers[seatId] = [...(this.#answers[seatId] ?? []), marking.given!]
    }
  }

  async #roll(pupil: Connection, number: number): Promise<OwnSeat> {
    for (;;) {
      try {
        const replies = await pupil.insist(({ races }) =>
          races.roll.mutate({ code: this.code, number }),
        )
        return replies[0]!.me
      } catch (error) {
        if (codeOf(error) !== 'not-ready') throw error
        await sleep(1000)
      }
    }
  }
}
