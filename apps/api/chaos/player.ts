import { randomBytes, randomInt } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { greedyStep } from '@ladders/analysis/choosers'
import {
  type AskedQuestion,
  applyEvent,
  type DecisionEvent,
  type DecisionRecord,
  type GameEvent,
  type GameView,
  hasEnded,
  type TurnEvent,
  type TurnRecord,
} from '@ladders/protocol'
import { type Api, type Connection, codeOf, isRetryable, pause } from './connection.ts'
import type { Pace } from './pace.ts'

type GamesApi = Api['games']

/** The right answer to a question from a times table. */
export function productIn({ text }: AskedQuestion): string {
  const [a, b] = text.match(/\d+/g)!
  return String(Number(a) * Number(b))
}

/** A client that learns of the game only from its subscription, and notes all that it is told. */
export class Player {
  view: GameView | null = null
  /** The hash of the secret, as first shown. */
  commitment: string | undefined
  /** Every turn that it was shown, in an event or in a reply. */
  readonly sightings: TurnRecord[] = []
  /** Likewise every roll that waited on a decision. */
  readonly openRolls: DecisionRecord[] = []
  /** By roll, the steps that it asked for before it had any answer. */
  readonly picks = new Map<number, number[]>()
  /** The same for the texts that it answered with. */
  readonly answers = new Map<number, string[]>()
  /** Whether it is leaving a decision open on purpose. */
  isStalling = false
  readonly complaints: string[] = []

  readonly #connection: Connection
  readonly #pace: Pace
  readonly #alwaysStalls: boolean
  #contributed = false
  #lastIndex = -1
  #lastDecision = -1
  #hasTriedClock = false

  /** With `alwaysStalls` and no clock, it leaves every decision open until a fault has struck. */
  constructor(connection: Connection, pace: Pace, alwaysStalls: boolean) {
    this.#alwaysStalls = alwaysStalls
    this.#connection = connection
    this.#pace = pace
  }

  insist<Value>(request: (games: GamesApi) => Promise<Value>): Promise<Value[]> {
    return this.#connection.insist(({ games }) => request(games))
  }

  follow(code: string): void {
    if (this.#connection.isClosed) return
    this.#connection.api.games.subscribe.subscribe(
      { code, lastEventId: this.view && `${this.view.version}` },
      {
        onData: ({ data }) => this.#hear(data),
        onError: (error) => {
          if (isRetryable(error)) void pause().then(() => this.follow(code))
          else this.complaints.push(`its subscription failed: ${error.message}`)
        },
      },
    )
  }

  get done(): boolean {
    return this.view !== null && hasEnded(this.view.status)
  }

  close(): void {
    this.#connection.close()
  }

  #hear(event: GameEvent): void {
    if (event.type === 'reaction') return
    const turns = event.type === 'turn' ? [event] : event.type === 'update' ? event.turns : []
    const decisions =
      event.type === 'decision' ? [event] : event.type === 'update' ? event.decisions : []
    const versions = (
      event.type === 'update' ? [...turns, ...decisions, ...event.changes] : [event]
    )
      .map(({ version }) => version)
      .sort((a, b) => a - b)
    const known = this.view?.version ?? 0
    this.sightings.push(...turns)
    this.openRolls.push(...decisions)
    this.#pace.heard += versions.length
    if (versions.some((version, at) => version !== known + at + 1)) {
      this.complaints.push(`after version ${known} it was sent ${versions}`)
      return
    }
    this.view = applyEvent(this.view, event)
    this.commitment ??= this.view.commitment
    this.#act(this.view).catch((error: Error) => {
      if (!this.#connection.isClosed) this.complaints.push(`a request failed: ${error.message}`)
    })
  }

  async #act(view: GameView): Promise<void> {
    const { code, status, state, seats, openRoll } = view
    if (!seats.some(({ mine }) => mine)) return
    if (status === 'starting' && !this.#contributed) {
      this.#contributed = true
      const randomness = randomBytes(32).toString('hex')
      await this.#despite(['too-late'], (games) => games.contribute.mutate({ code, randomness }))
    }
    if (status !== 'playing') return
    const index = state!.rolls
    const isMine = seats[state!.seat!]!.mine
    if (openRoll && openRoll.version > this.#lastDecision) {
      this.#lastDecision = openRoll.version
      if (openRoll.kind === 'ask') {
        if (isMine) return this.#answer(view)
        const request = { code, index, given: '0' }
        return this.#trespass(`question ${index}`, (games) => games.answer.mutate(request))
      }
      if (isMine) return this.#choose(view)
      const { step } = state!.decision!.options[0]!
      await this.#trespass(`choice ${index}`, (games) => games.choose.mutate({ code, index, step }))
    } else if (!openRoll && index > this.#lastIndex) {
      this.#lastIndex = index
      await this.#pace.untilAllowed(index)
      if (!isMine)
        return this.#trespass(`roll ${index}`, (games) => games.roll.mutate({ code, index }))
      await this.#dawdle(view)
      await this.#roll(code, index)
    }
  }

  async #roll(code: string, index: number): Promise<void> {
    this.#note(await this.insist((games) => games.roll.mutate({ code, index })))
  }

  #note(replies: readonly (TurnEvent | DecisionEvent)[]): void {
    for (const reply of replies) {
      if (reply.type === 'turn') this.sightings.push(reply)
      else this.openRolls.push(reply)
    }
  }

  /** Some choices are made two ways at once, and some are made otherwise once they stand. */
  async #choose(view: GameView): Promise<void> {
    const { code, state } = view
    const index = state!.rolls
    const step = greedyStep(state!)
    const other = state!.decision!.options.find((option) => option.step !== step)!.step
    const send = async (step: number) => {
      const choose = (games: GamesApi) => games.choose.mutate({ code, index, step })
      this.#note(await this.#despite(['out-of-choices'], choose))
    }

    await this.#stall(view)
    if (randomInt(4) === 0) await this.#roll(code, index)
    const steps = randomInt(4) === 0 ? [other, step] : [step]
    this.picks.set(index, steps)
    await Promise.all(steps.map(send))
    if (randomInt(4) === 0) await Promise.all([send(other), this.#roll(code, index)])
  }

  /** Some answers are wrong, some are given two ways at once, and some are changed too late. */
  async #answer(view: GameView): Promise<void> {
    const { code, openRoll } = view
    const { index, question } = openRoll!
    if (!question) return
    const right = productIn(question)
    const send = async (given: string) =>
      this.#note(await this.insist((games) => games.answer.mutate({ code, index, given })))

    await this.#stall(view)
    if (randomInt(4) === 0) await this.#roll(code, index)
    const texts = [['wrong', right], ['wrong']][randomInt(8)] ?? [right]
    this.answers.set(index, texts)
    await Promise.all(texts.map(send))
    if (randomInt(4) === 0) await Promise.all([send('too late'), this.#roll(code, index)])
  }

  /** The host's first decision is left to the clock, if there is one. Others wait for a fault. */
  async #stall(view: GameView): Promise<void> {
    const { options, state } = view
    this.isStalling = true
    if (options.clockSeconds !== null && state!.seat === 0 && !this.#hasTriedClock) {
      this.#hasTriedClock = true
      while (!this.#connection.isClosed && this.view!.turns.length <= state!.rolls) await pause()
    } else if (options.clockSeconds === null && (this.#alwaysStalls || randomInt(6) === 0)) {
      await this.#pace.untilStrike()
    }
    this.isStalling = false
    await this.#dawdle(view)
  }

  /** Now and then it waits until about when the clock will act for it. */
  async #dawdle({ options }: GameView): Promise<void> {
    if (options.clockSeconds !== null && randomInt(100) === 0) await sleep(randomInt(5000, 8000))
  }

  /** Now and then it asks for what is another's to do. */
  async #trespass(what: string, request: (games: GamesApi) => Promise<unknown>): Promise<void> {
    if (randomInt(10) > 0) return
    const stolen = await this.#despite(['not-your-turn', 'game-over'], request)
    if (stolen.length > 0) this.complaints.push(`it was given another's ${what}`)
  }

  #despite<Value>(codes: string[], request: (games: GamesApi) => Promise<Value>): Promise<Value[]> {
    return this.insist(request).catch((error) => {
      if (codes.includes(codeOf(error) ?? '')) return []
      throw error
    })
  }
}
