import { hasEnded } from '@ladders/protocol'
import type { FullGame, History, Step, Versions } from '@ladders/protocol/commands'
import { makeSetup, versionsOf } from '@ladders/protocol/commands'
import { Refused } from '../../api/errors.ts'
import { currentPerson } from '../../browser/stored.ts'
import { deviceText } from '../../language/device-text.ts'
import { type StoredGame, type Transaction, transact } from './database.ts'
import { announceChange, isOwn, ownerOf, ownGames, removeGame } from './owned-games.ts'
import { trouble } from './refusals.ts'

/** For each person, and as many again for their children, so that neither crowds out the other. */
export const DEVICE_LIMITS = { unfinished: 200, finished: 200 }

/** Stores a new game, unless there is one with its code. */
export async function addGame(first: Step, forChildren: boolean): Promise<void> {
  const owner = ownerOf(currentPerson())
  await transact('readwrite', async (transaction) => {
    if (await transaction.objectStore('games').getKey(first.game.code)) return
    const alike = (await ownGames(transaction)).filter((game) => game.forChildren === forChildren)
    const spare = toMakeRoom(alike, forChildren)
    await Promise.all(spare.map(({ head }) => removeGame(transaction, head.code)))
    await write(transaction, { owner, forChildren }, null, [first])
  })
  announceChange()
}

/**
 * The games that go when another is made. One that is not over stays until it is deleted, except a
 * child's, who cannot be asked: then one with no roll goes, or else the one left longest ago.
 */
function toMakeRoom(games: readonly StoredGame[], forChildren: boolean): StoredGame[] {
  const { unfinished, finished } = DEVICE_LIMITS
  const going = games.filter(({ head }) => !hasEnded(head.status))
  if (going.length >= unfinished && !forChildren) {
    const message = deviceText.say('device.tooMany', { games: unfinished })
    throw new Refused({ code: 'device.tooMany', message })
  }
  const over = games.filter(({ head }) => hasEnded(head.status))
  const playedAt = ({ head, rolls }: StoredGame) => (rolls > 0 ? head.waitingSince : 0)
  return [
    ...over.sort((a, b) => b.head.endedAt! - a.head.endedAt!).slice(finished),
    ...going.sort((a, b) => playedAt(b) - playedAt(a)).slice(unfinished - 1),
  ]
}

export function isForChildren(code: string): Promise<boolean> {
  return transact('readonly', async (transaction) => (await find(transaction, code)).forChildren)
}

/** Stores the steps that follow `before`. Gives `false` if another tab has got there first. */
export async function appendSteps(before: FullGame, steps: readonly Step[]): Promise<boolean> {
  const written = await transact('readwrite', async (transaction) => {
    const stored = await find(transaction, before.code)
    if (stored.body.secret !== before.secret || stored.head.version !== before.version) return false
    await write(transaction, stored, before, steps)
    return true
  })
  if (written) announceChange()
  return written
}

/** What is stored of a game. `follows` is false if it holds all of it, and not just what `known` lacks. */
export function readHistory(
  code: string,
  known: FullGame | null,
): Promise<{ history: History; follows: boolean }> {
  return transact('readonly', async (transaction) => {
    const { head, body } = await find(transaction, code)
    // A deleted rematch that is played again has the same code.
    const follows = known?.secret === body.secret && known.version <= head.version
    const after = follows ? known.version : 0
    const range = IDBKeyRange.bound([code, after], [code, Number.POSITIVE_INFINITY], true)
    const versions = joined(await transaction.objectStore('versions').getAll(range))
    if (follows && versions.changes.length === 0) {
      return { history: { head, body: null, ...versions }, follows }
    }
    const { board, rules } = (await transaction.objectStore('setups').get(code))!
    const questions = (await transaction.objectStore('questions').get(code)) ?? null
    const whole = { ...body, setup: makeSetup(board, rules), questions }
    return { history: { head, body: whole, ...versions }, follows }
  })
}

/** Some steps' rolls, decisions and changes. */
export function versionsIn(steps: readonly Step[]): Versions {
  return joined(steps.map(versionsOf))
}

function joined(parts: readonly Versions[]): Versions {
  return {
    turns: parts.flatMap(({ turns }) => turns),
    decisions: parts.flatMap(({ decisions = [] }) => decisions),
    changes: parts.flatMap(({ changes }) => changes),
  }
}

async function find(
  transaction: Transaction<'readonly' | 'readwrite'>,
  code: string,
): Promise<StoredGame> {
  const stored = await transaction.objectStore('games').get(code)
  if (!stored || !isOwn(stored)) throw trouble('missing')
  return stored
}

type Whose = Pick<StoredGame, 'owner' | 'forChildren'>

async function write(
  transaction: Transaction,
  { owner, forChildren }: Whose,
  before: FullGame | null,
  steps: readonly Step[],
): Promise<void> {
  const { game } = steps.at(-1)!
  const { code, version, setup, questions } = game
  await transaction.objectStore('versions').add(versionsIn(steps), [code, version])
  await transaction.objectStore('games').put({ owner, forChildren, ...partsOf(game) }, code)
  if (setup.key !== before?.setup.key) {
    const { boardJson: board, houseRules: rules } = setup
    await transaction.objectStore('setups').put({ board, rules }, code)
  }
  if (questions !== before?.questions)
    await transaction.objectStore('questions').put(questions, code)
}

/** Whatever follows from the rolls is left out, and is worked out again on reading. */
function partsOf(game: FullGame): Omit<StoredGame, keyof Whose> {
  const { setup, questions, seats, departures, commitment, secret, ...others } = game
  const { state, openRoll, choiceCounts, answerCounts, deck, ...unplayed } = others
  const { lastTurn, faceCounts, mismatch, ...head } = unplayed
  const body = { seats, departures, commitment, secret }
  return { head, body, rolls: state?.rolls ?? 0, winner: state?.finishOrder[0] ?? null }
}
