import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { unwrap } from '@ladders/engine'
import { createSecret } from '@ladders/fair-dice'
import { hasEnded } from '@ladders/protocol'
import type { Server } from '../server/server.ts'
import { storePlayers } from './store.ts'

const THINKING_MS = 2500

/** Plays one game after another against two bots, so that there is always one to watch. */
export async function keepPlaying(
  { services: { games }, platform }: Server,
  name: string,
): Promise<void> {
  for (;;) {
    const player = { userId: randomUUID(), address: 'demo' }
    await storePlayers(platform.database.prisma, [{ id: player.userId, name }], new Date())
    const seats = [{ name }, { bot: true }, { bot: true }] as const
    const request = { requestId: randomUUID(), seats: [...seats], start: true }
    const { code } = unwrap(await games.create(player, request))
    await games.contribute(player, code, createSecret())
    for (;;) {
      await sleep(THINKING_MS)
      const { status, state } = unwrap(await games.read(code, player))
      if (hasEnded(status)) break
      if (state?.seat === 0) await games.roll(player, code, state.rolls)
    }
  }
}
