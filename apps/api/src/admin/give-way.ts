import { setTimeout as sleep } from 'node:timers/promises'

/**
 * Does one step of a long job, then rests for twice as long as it took. The embedded database has
 * one connection, on this thread, and a roll that had to queue behind step after step would stall.
 */
export async function givingWay<Value>(
  embedded: boolean,
  step: () => Promise<Value>,
): Promise<Value> {
  const start = performance.now()
  const value = await step()
  if (embedded) await sleep(Math.min(2 * (performance.now() - start), 100))
  return value
}
