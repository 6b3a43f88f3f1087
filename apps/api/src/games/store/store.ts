import {
  type ChangeStep,
  type FullGame,
  type GameTimings,
  nextCheckOf,
  type Step,
} from '@ladders/protocol/commands'
import { Batcher, SPACING_MS } from '../../database/batcher.ts'
import { isOutage } from '../../database/outage.ts'
import type { PrismaClient } from '../../generated/client.ts'
import { writeChanges } from './change-writes.ts'
import { writeDecisions } from './decision-writes.ts'
import {
  type HistoryRequest,
  type LoadQuestions,
  readHistories,
  type StoredHistory,
} from './history-reads.ts'
import { type RacePlays, writeRacePlays } from './race-writes.ts'
import { writeTurns } from './turn-writes.ts'

/** Reads and appends to games' histories, in statements that all games share. */
export interface HistoryStore {
  /**
   * Stores one step, or in a race several that are all changes or all plays. Gives the game as stored,
   * or `null` if another change took the version first. If this throws, all or none were stored.
   */
  append(steps: readonly Step[], before: FullGame | null): Promise<FullGame | null>
  read(request: HistoryRequest): Promise<StoredHistory | null>
}

export function createHistoryStore(
  prisma: PrismaClient,
  timings: GameTimings,
  loadQuestions: LoadQuestions,
  onOutage: () => void,
): HistoryStore {
  function batcherOf<Item, Outcome>(
    run: (prisma: PrismaClient, items: Item[]) => Promise<Outcome[]>,
    spacingMs?: number,
  ): Batcher<Item, Outcome> {
    return new Batcher(
      (items) =>
        run(prisma, items).catch((error) => {
          if (isOutage(error)) onOutage()
          throw error
        }),
      spacingMs,
    )
  }

  const turns = batcherOf(writeTurns, SPACING_MS.rolls)
  const decisions = batcherOf(writeDecisions, SPACING_MS.rolls)
  const racePlays = batcherOf(writeRacePlays, SPACING_MS.rolls)
  const changeWrites = batcherOf(writeChanges)
  const reads = batcherOf((_, requests: HistoryRequest[]) =>
    readHistories(prisma, requests, loadQuestions),
  )
  return {
    async append(steps, before) {
      const step = steps.at(-1)!
      if (step.game.race && !('change' in step)) {
        return (await racePlays.add(steps as RacePlays)) ? step.game : null
      }
      if ('turn' in step) return (await turns.add(step)) ? step.game : null
      if ('decision' in step) return (await decisions.add(step)) ? step.game : null
      const checkAt = nextCheckOf(step.game, timings)
      const changes = (steps as ChangeStep[]).map(({ change }) => change)
      const id = await changeWrites.add({ game: step.game, changes, checkAt, stored: before })
      return id === null ? null : { ...step.game, id }
    },
    read: (request) => reads.add(request),
  }
}
