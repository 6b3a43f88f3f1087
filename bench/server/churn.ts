import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { startLadders } from './ladders.ts'
import { inParallel } from './measure.ts'

const waves = 6
const gamesInWave = 750

/** The server's live megabytes after each wave of short games between new players on new sockets. */
export async function measureChurn(database: Record<string, string>): Promise<number[]> {
  const flags = ['--expose-gc', '--import', join(import.meta.dirname, 'heap-probe.mjs')]
  const ladders = await startLadders(database, waves * gamesInWave, flags)
  const readings = () =>
    Array.from(ladders.output().matchAll(/live bytes (\d+)\n/g), ([, bytes]) => Number(bytes))

  for (let wave = 0; wave < waves; wave++) {
    await inParallel(gamesInWave, 100, async (index) => {
      const pair = wave * gamesInWave + index
      const game = await ladders.open(pair, 'short')
      while (!(await game.roll()));
      game.close()
      ladders.dismiss(pair)
    })
    await sleep(1000)
    process.kill(ladders.pid, 'SIGUSR2')
    while (readings().length <= wave) await sleep(20)
  }
  await ladders.stop()
  return readings().map((bytes) => Number((bytes / 2 ** 20).toFixed(1)))
}
