import { GAME_LIMITS } from '@ladders/protocol'

/**
 * A game of any length from `games.get` or `games.export`, which `read` calls with `from`.
 * It waits when the server says to.
 */
export async function readAllPages<Page extends { readonly turns: readonly unknown[] }>(
  read: (from: number) => Promise<Page>,
): Promise<Page> {
  const turns: unknown[] = []
  for (;;) {
    try {
      const page = await read(turns.length)
      turns.push(...page.turns)
      if (page.turns.length < GAME_LIMITS.rollsInReply) return { ...page, turns }
    } catch (error) {
      const seconds = (error as Refused).data?.refusal?.retryAfterSeconds
      if (seconds === undefined) throw error
      await new Promise((resolve) => setTimeout(resolve, seconds * 1000))
    }
  }
}

interface Refused {
  readonly data?: { readonly refusal?: { readonly retryAfterSeconds?: number } }
}
