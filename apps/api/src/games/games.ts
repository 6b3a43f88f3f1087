import type { Platform } from '../platform.ts'
import { Allowance } from './allowance.ts'
import { type Creation, createCreation } from './creation.ts'
import { Doorway } from './doorway.ts'
import { startLive } from './live/live.ts'
import { createLobby, type Lobby } from './lobby.ts'
import { createOversight, type Oversight } from './oversight.ts'
import { createPlay, type Play } from './play.ts'
import { Playability } from './playability.ts'
import { createReading, type Reading } from './reading.ts'
import { createSetupChooser, type FindBoard } from './setup-choice.ts'
import { DEFAULT_TIMINGS, type Timings } from './timings.ts'

/** Online games. */
export interface Games extends Creation, Lobby, Play, Reading, Oversight {
  readonly playability: Playability
  readonly allowance: Allowance
}

export async function createGamesService(
  platform: Platform,
  findBoard: FindBoard,
  timings: Partial<Timings> = {},
): Promise<Games> {
  const { prisma } = platform.database
  const live = await startLive(platform, { ...DEFAULT_TIMINGS, ...timings })
  const doorway = new Doorway(live)
  const playability = new Playability()
  const allowance = new Allowance(platform.database)
  const chooseSetup = createSetupChooser(findBoard)
  const parts = { prisma, live, doorway, playability, allowance, chooseSetup }
  const oversight = createOversight(parts)
  platform.onClose(() => playability.close())
  platform.accounts.onGuestUpgrade(({ guestId, accountId }) =>
    oversight.transfer(guestId, accountId),
  )
  return {
    playability,
    allowance,
    ...createCreation(parts),
    ...createLobby(parts),
    ...createPlay(parts),
    ...createReading(parts),
    ...oversight,
  }
}
