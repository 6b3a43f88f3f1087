// Starts a small child's game, and finds the one that they left.
import { type GameListing, hasEnded, type TokenName } from '@ladders/protocol'
import { loadScript } from '../browser/loading/scripts.ts'
import { FIRST_PLACE, keepCountPlace, rollsCounted } from '../game/counted-games.ts'
import { nameOf } from '../game/device/child-name.ts'
import { goToGame } from '../game/online/start-game.ts'

/** Makes a counted game on this device, and goes to it. */
export async function startJuniorGame(
  tokens: readonly TokenName[],
  withBot = false,
): Promise<void> {
  const { createDeviceGame } = await loadScript(() => import('../game/device/start.ts'))
  const children = tokens.map((token) => ({ name: nameOf(token), token }))
  const code = await createDeviceGame({
    seats: withBot ? [...children, { bot: true }] : children,
    board: 'junior',
    // Waiting for an exact roll would double the longest games.
    rules: { finish: 'pass' },
    options: { showChances: false },
    start: true,
    forChildren: true,
  })
  keepCountPlace(code, FIRST_PLACE)
  await goToGame(code)
}

/** The latest counted game, unless it has been played and counted to its end. */
export async function findUnfinished(): Promise<GameListing | undefined> {
  const { listDeviceGames } = await loadScript(() => import('../game/device/owned-games.ts'), {
    quiet: true,
  })
  const counted = rollsCounted()
  const [latest] = (await listDeviceGames())
    .filter(({ code, rolls }) => rolls > 0 && counted.has(code))
    .sort((one, other) => other.createdAt - one.createdAt)
  if (!latest) return undefined
  return !hasEnded(latest.status) || counted.get(latest.code)! < latest.rolls ? latest : undefined
}
