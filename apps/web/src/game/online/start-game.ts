import type { BotLevel } from '@ladders/protocol'
import { api, newRequestId } from '../../api/client.ts'
import { refusalOf } from '../../api/errors.ts'
import { ensureSession } from '../../api/session.ts'
import { ownName, ownToken } from '../../browser/player-name.ts'
import { locale } from '../../language/formats.ts'
import type { DevicePlan } from '../device/start.ts'
import { gamePath } from '../links.ts'

/** A game that takes longer than this to make raises the question of whether a server is there. */
const DOUBT_MS = 1000
/** The time that it then has to give any sign of life. */
const SILENCE_MS = 3000

type Setup = Pick<
  Parameters<typeof api.games.create.mutate>[0],
  'board' | 'rules' | 'questions'
> & {
  /** The game waits in its lobby, even against a bot, for its questions to be picked. */
  readonly asks?: boolean
  /** Stands in for whatever names something that only the server has. */
  readonly onDevice?: Partial<DevicePlan>
}

/**
 * Makes a game: one in play against a bot of some level, or a lobby for friends. Gives its code.
 * It is on this device if no server answers. One that is only slow, or that refuses, is waited for.
 */
export async function createGame(
  opponent: BotLevel | 'friends',
  { asks, onDevice, ...setup }: Setup,
): Promise<string> {
  const me = { name: ownName(), token: ownToken.read() ?? undefined }
  const bot = opponent !== 'friends' && { bot: true as const, level: opponent }
  const plan = {
    ...setup,
    ...(bot ? { seats: [me, bot], start: !asks, options: { hints: true } } : { seats: [me] }),
  }
  const asking = new AbortController()
  const { signal } = asking
  const online = ensureSession().then(async () => {
    signal.throwIfAborted()
    const request = { ...plan, requestId: newRequestId(), language: locale }
    return (await api.games.create.mutate(request, { signal })).code
  })
  const answered = online.then(Boolean, (error) => refusalOf(error) !== undefined)
  const doubted = new Promise((resolve) => setTimeout(resolve, navigator.onLine ? DOUBT_MS : 0))
  if ((await Promise.race([answered, doubted])) === true) return online

  const standby = isServerThere().then((isThere) => (isThere ? null : loadDevice()))
  const device = await Promise.race([standby, answered.then((yes) => (yes ? null : standby))])
  if (!device) return online
  asking.abort()
  return device.createDeviceGame({ ...plan, ...onDevice } as DevicePlan)
}

/** A gateway's error page, or a hotel's Wi-Fi, does not answer in JSON. */
function isServerThere(): Promise<boolean> {
  return fetch('/trpc/server.privacy', { signal: AbortSignal.timeout(SILENCE_MS) })
    .then((response) => response.json())
    .then(Boolean, () => false)
}

/** `null` if a game on this device could not be opened either, as the pages are not to be had. */
async function loadDevice(): Promise<typeof import('../device/start.ts') | null> {
  try {
    const hasPages =
      navigator.serviceWorker?.controller ??
      (await fetch('/g', { signal: AbortSignal.timeout(SILENCE_MS) })).ok
    return hasPages
      ? await import(/* webpackChunkName: 'device-start' */ '../device/start.ts')
      : null
  } catch {
    return null
  }
}

/** Makes a game and goes to it: straight into play against a bot, or to a lobby for friends. */
export async function startGame(opponent: 'bot' | 'friends', setup: Setup = {}): Promise<void> {
  await goToGame(await createGame(opponent === 'bot' ? 'fair' : opponent, setup))
}

/** It resolves only on coming Back, so the caller stays busy and a second tap makes no second game. */
export async function goToGame(code: string): Promise<void> {
  location.assign(gamePath(code))
  await new Promise((resolve) => addEventListener('pageshow', resolve, { once: true }))
}
