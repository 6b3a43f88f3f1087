import { ok, type Result } from '@ladders/engine'
import type { Boards } from '../boards/boards.ts'
import type { Moderation } from '../boards/contract.ts'
import type { Games } from '../games/games.ts'
import { DamagedGameError } from '../games/store/history-reads.ts'
import type { Prisma } from '../generated/client.ts'
import type { Platform } from '../platform.ts'
import type { Sets } from '../sets/sets.ts'
import type { AuditAction } from './contract/audit.ts'
import { refused } from './refusals.ts'
import {
  forgetSearchedNames,
  logDone,
  logPending,
  type NewEntry,
  readUnsettled,
  settle,
} from './store/audit.ts'
import { deletePerson, findPerson, setBanned, withPeopleLock } from './store/people.ts'

/** Work that cannot share a transaction with its audit entry. Each kind is safe to repeat. */
type Task =
  | { readonly kind: 'stop'; readonly code: string }
  | {
      readonly kind: 'rename'
      readonly code: string
      readonly seatId: number
      readonly name: string
    }
  | { readonly kind: 'moderate'; readonly boardId: string; readonly change: Moderation }
  | { readonly kind: 'hide-set'; readonly setId: string; readonly hidden: boolean }
  | { readonly kind: 'erase'; readonly userId: string }

type Done = Promise<Result<null>>

const BOARD_ACTIONS = {
  'feature-board': { featured: true },
  'unfeature-board': { featured: false },
  'hide-board': { hidden: true },
  'unhide-board': { hidden: false },
} satisfies Partial<Record<AuditAction, Moderation>>

/**
 * What admins do to games, people, boards and sets. None of it can happen unlogged: the entry commits
 * with the action or before it, and an entry that a crash left open is carried through.
 */
export interface Actions {
  stop(actorId: string, code: string): Done
  replaceName(actorId: string, seat: { code: string; seatId: number; name: string }): Done
  ban(actorId: string, userId: string, banned: boolean): Done
  erase(actorId: string, userId: string): Done
  moderateBoard(
    actorId: string,
    input: { id: string; action: keyof typeof BOARD_ACTIONS; revision?: number },
  ): Done
  hideSet(actorId: string, setId: string, hidden: boolean): Done
  /** Carries through the actions that have been open for some time. */
  resume(openForMs: number): Promise<void>
}

export function createActions(
  platform: Platform,
  games: Games,
  boards: Boards,
  sets: Sets,
): Actions {
  const { accounts, database } = platform
  const { prisma } = database

  async function perform(task: Task): Promise<Result<unknown>> {
    switch (task.kind) {
      case 'stop':
        return games.stop(task.code)
      case 'rename':
        return games.replaceName(task.code, task.seatId, task.name)
      case 'moderate':
        return boards.moderate(task.boardId, task.change)
      case 'hide-set':
        return sets.hide(task.setId, task.hidden)
      case 'erase':
        await accounts.disconnect(task.userId)
        await games.erase(task.userId)
        await deletePerson(prisma, task.userId)
        // A request that was already under way may have taken one more seat.
        return ok(await games.erase(task.userId))
    }
  }

  async function finish(entryId: number, task: Task): Done {
    const result = await perform(task).catch((error: unknown) => {
      // Trying again would never help, so the entry must not stay open.
      if (error instanceof DamagedGameError) return refused('game-damaged')
      throw error
    })
    await forgetSearchedNames(prisma)
    await settle(prisma, entryId, result.ok ? 'done' : result.error.code)
    return result.ok ? ok(null) : result
  }

  async function carryOut(entry: NewEntry, task: Task): Done {
    return finish(await logPending(prisma, entry, task), task)
  }

  /** Admins are neither banned nor erased, so that neither is a way round the last-admin rule. */
  function toPlayer<Value>(
    userId: string,
    change: (transaction: Prisma.TransactionClient, isBanned: boolean) => Promise<Value>,
  ): Promise<Result<Value>> {
    return withPeopleLock(prisma, async (transaction) => {
      const person = await findPerson(transaction, userId)
      if (!person) return refused('person-not-found')
      return person.isAdmin ? refused('is-admin') : ok(await change(transaction, person.banned))
    })
  }

  return {
    stop: (actorId, code) =>
      carryOut({ actorId, action: 'stop-game', code }, { kind: 'stop', code }),

    replaceName: (actorId, { code, seatId, name }) =>
      carryOut(
        { actorId, action: 'replace-name', code, seatId },
        { kind: 'rename', code, seatId, name },
      ),

    moderateBoard: (actorId, { id: boardId, action, revision }) =>
      carryOut(
        { actorId, action, boardId },
        { kind: 'moderate', boardId, change: { ...BOARD_ACTIONS[action], revision } },
      ),

    hideSet: (actorId, setId, hidden) =>
      carryOut(
        { actorId, action: hidden ? 'hide-set' : 'unhide-set', setId },
        { kind: 'hide-set', setId, hidden },
      ),

    async ban(actorId, userId, banned) {
      const result = await toPlayer(userId, async (transaction, isBanned) => {
        if (isBanned === banned) return null
        await setBanned(transaction, userId, banned)
        await logDone(transaction, { actorId, action: banned ? 'ban' : 'unban', userId })
        return null
      })
      if (result.ok && banned) await accounts.disconnect(userId)
      if (result.ok && banned) await games.ban(userId)
      return result
    },

    async erase(actorId, userId) {
      const task = { kind: 'erase', userId } as const
      const entry = await toPlayer(userId, async (transaction) => {
        // The ban keeps them from signing in again while their games are gone through.
        await setBanned(transaction, userId, true)
        return logPending(transaction, { actorId, action: 'erase', userId }, task)
      })
      return entry.ok ? finish(entry.value, task) : entry
    },

    async resume(openForMs) {
      for (const { id, pending } of await readUnsettled<Task>(prisma, openForMs)) {
        // One that keeps failing must not hold up the rest.
        await finish(id, pending).catch((err: unknown) =>
          platform.log.warn({ err, entry: id }, "could not finish an admin's action"),
        )
      }
    },
  }
}
