// Whose the games on this device are, and what can be done with them without opening one.
import { type GameListing, tokensOf } from '@ladders/protocol'
import { currentPerson, onStoredChange, type Person } from '../../browser/stored.ts'
import { type StoredGame, type Transaction, transact } from './database.ts'

/** Games made with no account are the browser's, as everything else of a guest's is. */
const GUEST = ''

const CHANNEL = 'ladders.games'

export function ownerOf(person: Person | null): string {
  return person?.email ? person.id : GUEST
}

/** An account's games are out of sight while it is not signed in. */
export function isOwn({ owner }: StoredGame): boolean {
  return owner === GUEST || owner === ownerOf(currentPerson())
}

export async function ownGames(
  transaction: Transaction<'readonly' | 'readwrite'>,
): Promise<StoredGame[]> {
  const byOwner = transaction.objectStore('games').index('owner')
  const owners = [...new Set([GUEST, ownerOf(currentPerson())])]
  return (await Promise.all(owners.map((owner) => byOwner.getAll(owner)))).flat()
}

/** In no order. It reads no rolls and no questions, so long games cost no more than short ones. */
export function listDeviceGames(): Promise<GameListing[]> {
  return transact('readonly', async (transaction) => {
    const games = await ownGames(transaction)
    return Promise.all(
      games.map(async ({ head: { code, status, createdAt, endedAt }, body, rolls, winner }) => {
        const { board } = (await transaction.objectStore('setups').get(code))!
        const tokens = tokensOf(body.seats)
        const seats = body.seats.map(({ name, bot }, at) => ({
          name,
          bot,
          token: tokens[at]!,
          mine: !bot,
        }))
        // A game leaves `starting` as soon as it is opened.
        const shown = status === 'starting' ? 'playing' : status
        return { code, status: shown, board, seats, rolls, winner, createdAt, endedAt }
      }),
    )
  })
}

export async function deleteDeviceGame(code: string): Promise<void> {
  await transact('readwrite', (transaction) => removeGame(transaction, code))
  announceChange()
}

/** At sign-in, a guest's games go with them into the account, as on the server. */
export async function adoptDeviceGames(person: Person): Promise<void> {
  await transact('readwrite', async (transaction) => {
    const games = transaction.objectStore('games')
    const guests = await games.index('owner').getAll(GUEST)
    const owner = ownerOf(person)
    await Promise.all(guests.map((game) => games.put({ ...game, owner }, game.head.code)))
  })
}

/** When a person is deleted. */
export async function eraseDeviceGames(person: Person | null): Promise<void> {
  await transact('readwrite', async (transaction) => {
    const codes = await transaction.objectStore('games').index('owner').getAllKeys(ownerOf(person))
    await Promise.all(codes.map((code) => removeGame(transaction, code)))
  })
  announceChange()
}

export async function removeGame(transaction: Transaction, code: string): Promise<void> {
  const versions = IDBKeyRange.bound([code, 0], [code, Number.POSITIVE_INFINITY])
  await Promise.all([
    transaction.objectStore('games').delete(code),
    transaction.objectStore('setups').delete(code),
    transaction.objectStore('questions').delete(code),
    transaction.objectStore('versions').delete(versions),
  ])
}

/** Tells every tab, this one too, to read again. */
export function announceChange(): void {
  const channel = new BroadcastChannel(CHANNEL)
  channel.postMessage(null)
  channel.close()
}

/** Calls back whenever the games in sight may have changed. Gives the way to stop. */
export function onGamesChange(listener: () => void): () => void {
  const channel = new BroadcastChannel(CHANNEL)
  channel.onmessage = listener
  let owner = ownerOf(currentPerson())
  const stopListening = onStoredChange(() => {
    const before = owner
    owner = ownerOf(currentPerson())
    if (owner !== before) listener()
  })
  return () => {
    channel.close()
    stopListening()
  }
}
