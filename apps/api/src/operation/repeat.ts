import { setTimeout as sleep } from 'node:timers/promises'
import { isOutage } from '../database/outage.ts'
import type { Platform } from '../platform.ts'

/**
 * Repeats some work until the server closes, never twice at once, and whether or not it fails.
 * The signal tells long work that the server is closing.
 */
export function repeat(
  { log, onClose }: Platform,
  intervalMs: number,
  name: string,
  work: (signal: AbortSignal) => Promise<void>,
): void {
  const closing = new AbortController()
  const { signal } = closing

  async function loop(): Promise<void> {
    while (await sleep(intervalMs, true, { signal }).catch(() => false)) {
      await work(signal).catch((err: unknown) => {
        if (!isOutage(err)) log.error({ err }, `${name} failed`)
      })
    }
  }

  const looping = loop()
  onClose(() => {
    closing.abort()
    return looping
  })
}
