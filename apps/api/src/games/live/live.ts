import { randomUUID } from 'node:crypto'
import type { GameInfo, ReactionEvent } from '@ladders/protocol'
import { type FullGame, infoOf } from '@ladders/protocol/commands'
import { Counter, Gauge } from 'prom-client'
import { isOutage } from '../../database/outage.ts'
import type { Platform } from '../../platform.ts'
import { Bots } from '../bots.ts'
import { Solutions } from '../solutions.ts'
import type { LoadQuestions } from '../store/history-reads.ts'
import { createHistoryStore } from '../store/store.ts'
import { type GameRefusedRequest, writeRefusals } from '../store/timeline.ts'
import { Clock, type Timings } from './clock.ts'
import { type Notification, Notifier } from './notifier.ts'
import { Rooms } from './rooms.ts'
import { Scheduler, SILENT_TICKS } from './scheduler.ts'

/** Refused requests beyond this many in one tick are not stored. Onlookers may take half. */
const MAX_UNSTORED_REFUSALS = 1000

/** This server's part in all games: its rooms, kept in step with the database and other servers. */
export interface LiveGames {
  readonly rooms: Rooms
  readonly clock: Clock
  readonly timings: Timings
  readonly bots: Bots
  /** What one person, or with `null` an onlooker, may see of a game now. */
  infoOf(game: FullGame, userId: string | null): GameInfo
  /** Reaches the game's subscribers on every server. */
  react(code: string, event: ReactionEvent): void
  /** Adds to the game's timeline within a tick. */
  noteRefusal(refusal: GameRefusedRequest): void
}

export async function startLiveGames(
  platform: Platform,
  timings: Timings,
  loadQuestions: LoadQuestions,
): Promise<LiveGames> {
  const { database, log, metrics } = platform
  const { prisma } = database
  const serverId = randomUUID()
  const clock = new Clock(SILENT_TICKS * timings.tickMs)
  const notifier = new Notifier(database, serverId, onError)
  const refusals: GameRefusedRequest[] = []
  const registers = [metrics]
  const turns = new Counter({ name: 'ladders_turns_total', help: 'Rolls stored.', registers })
  const describe: LiveGames['infoOf'] = (game, userId) =>
    infoOf(game, userId, { end: clock.outageEnd(), graceMs: timings.graceMs })
  const bots = new Bots(new Solutions(onError))
  const rooms = new Rooms({
    bots,
    infoOf: describe,
    store: createHistoryStore(prisma, timings, loadQuestions, () => clock.noteOutage()),
    clock,
    timings,
    onError,
    onCommit(steps) {
      for (const step of steps) if ('turn' in step) turns.inc()
      const { code, version } = steps.at(-1)!.game
      notifier.send([code, version])
    },
  })
  const onOtherServer = () => notifier.noteOtherServer()
  const scheduler = new Scheduler({
    prisma,
    serverId,
    rooms,
    clock,
    timings,
    onOtherServer,
    onError,
  })
  new Gauge({
    name: 'ladders_games_in_memory',
    help: "Games in this server's memory.",
    registers,
    collect() {
      this.set(rooms.size)
    },
  })

  function onError(error: unknown): void {
    if (isOutage(error)) clock.noteOutage()
    else log.error({ err: error }, 'background work on games failed')
  }

  function onNotification([code, news]: Notification, sender: string): void {
    const room = rooms.peek(code)
    if (typeof news === 'number') rooms.noteVersion(code, news)
    else if (typeof news === 'string') room?.raceSubscribers?.noteConnectedElsewhere(sender, news)
    else if (room?.game) room.subscribers.send(room.game.version, news)
  }

  async function tendRaces(): Promise<void> {
    for (const room of rooms.all()) {
      if (!room.raceSubscribers) continue
      room.followOutage()
      const connected = room.raceSubscribers.takeConnected()
      if (connected !== null) notifier.send([room.code, connected])
    }
  }

  async function storeRefusals(): Promise<void> {
    if (refusals.length > 0) await writeRefusals(prisma, refusals.splice(0))
  }

  await notifier.listen(onNotification, () => scheduler.poll().catch(onError))
  await scheduler.start()
  await notifier.announce()
  scheduler.every(timings.tickMs, storeRefusals)
  scheduler.every(timings.tickMs, tendRaces)
  platform.onClose(async () => {
    await scheduler.close()
    await rooms.close()
    await Promise.all([bots.close(), notifier.close(), storeRefusals().catch(onError)])
  })

  return {
    rooms,
    bots,
    clock,
    timings,
    infoOf: describe,
    react(code, event) {
      onNotification([code, event], serverId)
      notifier.send([code, event])
    },
    noteRefusal(refusal) {
      const room = refusal.seatId === null ? MAX_UNSTORED_REFUSALS / 2 : MAX_UNSTORED_REFUSALS
      if (refusals.length < room) refusals.push(refusal)
    },
  }
}
