// Pages load this entry too, so it holds nothing of Node's.
import {
  applyRaceEvent,
  type OwnSeat,
  type RaceEvent,
  type RaceView,
  type SeatEvent,
} from '@ladders/protocol/race'
import { detailsOf, withRetries } from './retries.ts'
import { type ConnectionOptions, keepSubscribed, type Observer } from './subscription.ts'

interface RollName {
  code: string
  number: number
}

/** Any tRPC client of a Ladders server that can subscribe. */
export interface RaceApi {
  readonly races: {
    readonly subscribe: {
      subscribe(input: { code: string }, observer: Observer<RaceEvent>): { unsubscribe(): void }
    }
    readonly roll: { mutate(input: RollName): Promise<SeatEvent> }
    readonly choose: { mutate(input: RollName & { step: number }): Promise<SeatEvent> }
    readonly answer: { mutate(input: RollName & { given: string }): Promise<SeatEvent> }
  }
}

/** Whom to tell about a race. */
export interface FollowRaceOptions extends ConnectionOptions {
  /** The race as it is now, and the event that made it so. It is called on each connection too. */
  onView(view: RaceView, event: RaceEvent): void
}

/**
 * A race that is being followed. A pupil's three moves are about the roll at hand in `view`. Each is
 * sent until the server has it, however long that takes, and is in `view` when it resolves. Asking
 * again meanwhile joins the first request, and a move that is not the one due does nothing. They
 * reject on a refusal, or once following has ended.
 */
export interface FollowedRace {
  /** `null` until the server has answered. */
  readonly view: RaceView | null
  /** The server's clock, against which to read the view's times. */
  now(): number
  /** After a wrong answer, it first waits until the pupil may roll. */
  roll(): Promise<void>
  choose(step: number): Promise<void>
  answer(given: string): Promise<void>
  stop(): void
}

type Due = 'roll' | 'choice' | 'question'
type Move = (roll: RollName) => Promise<SeatEvent>

/** Keeps a view of a race current, through lost connections, restarts and outages, until it is stopped. */
export function followRace(api: RaceApi, code: string, options: FollowRaceOptions): FollowedRace {
  let view: RaceView | null = null
  let hasStopped = false
  /** Against the wall clock, since the monotonic one stands still while a tablet sleeps. */
  let offset = 0
  let stopWaiting: (() => void) | undefined
  const unacknowledged = new Map<string, Promise<void>>()
  const now = () => Date.now() + offset

  function receive(event: RaceEvent): void {
    if ('now' in event) {
      // An event can only be late, so the earliest is believed. Each connection starts afresh.
      const measured = event.now - Date.now()
      offset = event.type === 'view' ? measured : Math.max(offset, measured)
    }
    const before = view
    view = applyRaceEvent(view, event)
    if (view !== before) options.onView(view, event)
  }

  function ownSeat(): OwnSeat {
    if (hasStopped) throw new Error('The race is no longer followed.')
    if (view?.role !== 'pupil') throw new Error('Only a pupil in the race can play.')
    return view.me
  }

  async function deliver(move: Move, number: number): Promise<void> {
    const { seatId } = ownSeat()
    const send = () => {
      if (ownSeat().seatId !== seatId) throw new Error('The move was meant for another seat.')
      return move({ code, number })
    }
    const reply = await withRetries(send, { withinMs: Number.POSITIVE_INFINITY })
    if (!hasStopped) receive(reply)
  }

  async function play(kind: Due, move: Move): Promise<void> {
    const { seatId, rolls, open } = ownSeat()
    if (kind !== (open?.kind ?? 'roll')) return
    const key = `${seatId} ${rolls} ${kind}`
    if (!unacknowledged.has(key)) {
      const delivered = deliver(move, rolls).finally(() => unacknowledged.delete(key))
      unacknowledged.set(key, delivered)
    }
    await unacknowledged.get(key)
  }

  function wait(ms: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, ms)
      stopWaiting = () => {
        clearTimeout(timer)
        resolve()
      }
    })
  }

  function end(): void {
    hasStopped = true
    stopWaiting?.()
  }

  async function rollWhenReady(roll: RollName): Promise<SeatEvent> {
    for (let waitMs = (ownSeat().readyAt ?? 0) - now(); ; ) {
      if (waitMs > 0) await wait(waitMs)
      ownSeat()
      try {
        return await api.races.roll.mutate(roll)
      } catch (error) {
        const refusal = detailsOf(error)?.refusal
        if (refusal?.code !== 'not-ready') throw error
        waitMs = Number(refusal.params?.waitMs)
      }
    }
  }

  const unsubscribe = keepSubscribed<RaceEvent>(
    { subscribe: (observer) => api.races.subscribe.subscribe({ code }, observer), receive },
    {
      onInterrupted: options.onInterrupted,
      onError(error) {
        end()
        options.onError(error)
      },
      onClose() {
        end()
        options.onClose?.()
      },
    },
  )

  return {
    get view() {
      return view
    },
    now,
    roll: () => play('roll', rollWhenReady),
    choose: (step) => play('choice', (roll) => api.races.choose.mutate({ ...roll, step })),
    answer: (given) => play('question', (roll) => api.races.answer.mutate({ ...roll, given })),
    stop() {
      end()
      unsubscribe()
    },
  }
}
