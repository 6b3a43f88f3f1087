import { createSecret } from '@ladders/fair-dice'
import type { GameOptions } from '@ladders/protocol'
import {
  create,
  DEFAULT_OPTIONS,
  firstSeats,
  type NewGame,
  withOptions,
} from '@ladders/protocol/commands'
import { englishNames } from '@ladders/text/names'
import { keepStorage } from '../../browser/keep-storage.ts'
import { DEVICE_PREFIX } from '../links.ts'
import { accepted } from './accepted.ts'
import { checkName, checkPlayable, chooseSetup, type SetupChoice } from './setup.ts'
import { addGame } from './store.ts'

/** To the protocol, everyone who plays on this device is one person with several seats. */
export const PLAYER = 'device'

export interface DevicePlan extends SetupChoice {
  /** In the order of play. One is enough. */
  readonly seats: Parameters<typeof firstSeats>[1]
  readonly options?: Partial<GameOptions>
  /** Skips the lobby. */
  readonly start?: boolean
  /** It is never refused for the number of games, and its players go by their tokens. */
  readonly forChildren?: boolean
}

/** Makes a game that needs no server, and gives its code. It fails with what `messageOf` can word. */
export async function createDeviceGame(wanted: DevicePlan): Promise<string> {
  const named = wanted.seats.map((seat) =>
    'name' in seat ? { ...seat, name: checkName(seat.name) } : seat,
  )
  const code = newCode()
  const plan = {
    ...(await chooseSetup(wanted)),
    hostId: PLAYER,
    seats: accepted(firstSeats(PLAYER, named, Date.now(), { madeUp: englishNames })),
    options: withOptions(DEFAULT_OPTIONS, wanted.options),
    start: wanted.start ?? false,
    solo: true as const,
  }
  await openGame(code, plan, wanted.forChildren ?? false)
  return code
}

export function newCode(): string {
  return DEVICE_PREFIX + createSecret().slice(0, 10).toUpperCase()
}

/** Checks a plan and stores its game, unless the code has one already. */
export async function openGame(
  code: string,
  plan: Omit<NewGame, 'requestKey'>,
  forChildren: boolean,
): Promise<void> {
  const checked = { ...plan, requestKey: code, expectedRolls: await checkPlayable(plan) }
  await addGame(accepted(create(checked, code, createSecret(), Date.now())), forChildren)
  keepStorage()
}
