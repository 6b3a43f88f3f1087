import type { Platform } from '../platform.ts'
import type { Questions } from '../questions/questions.ts'
import { GameAccess } from './access.ts'
import { Allowance } from './allowance.ts'
import { type Creation, createCreation } from './creation.ts'
import type { Dependencies } from './dependencies.ts'
import { DEFAULT_TIMINGS, type Timings } from './live/clock.ts'
import { startLiveGames } from './live/live.ts'
import { createLobby, type Lobby } from './lobby.ts'
import { createModeration, type Moderation } from './moderation.ts'
import { createPlay, type Play } from './play.ts'
import { Playability } from './playability.ts'
import { createReading, type Reading } from './reading.ts'
import { createSetupChooser, type FindBoard } from './setups.ts'

/** Online games. */
export interface Games extends Creation, Lobby, Play, Reading, Moderation {
  readonly playability: Playability
  readonly allowance: Allowance
  /** For races, which are games in the same rooms. */
  readonly dependencies: Dependencies
}

export async function createGamesService(
  platform: Platform,
  findBoard: FindBoard,
  questions: Questions,
  timings: Partial<Timings> = {},
): Promise<Games> {
  const { prisma } = platform.database
  const live = await startLiveGames(platform, { ...DEFAULT_TIMINGS, ...timings }, (key) =>
    questions.frozen(key),
  )
  const access = new GameAccess(live)
  const playability = new Playability()
  const allowance = new Allowance(platform.database)
  const chooseSetup = createSetupChooser(findBoard)
  const deps = { prisma, live, access, playability, allowance, chooseSetup, questions }
  const moderation = createModeration(deps)
  platform.onClose(() => playability.close())
  platform.accounts.onGuestUpgrade(({ guestId, accountId }) =>
    moderation.transfer(guestId, accountId),
  )
  return {
    playability,
    allowance,
    dependencies: deps,
    ...createCreation(deps),
    ...createLobby(deps),
    ...createPlay(deps),
    ...createReading(deps),
    ...moderation,
  }
}
