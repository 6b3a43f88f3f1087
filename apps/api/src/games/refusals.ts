import { type Refusal, type Result, refuse } from '@ladders/engine'
import type { GameRefusal, GameRefusalCode } from '@ladders/protocol'
import type { CommandResult } from '@ladders/protocol/commands'
import { describeRefusal } from '@ladders/text/refusals'

/** The outcome of a request about a game. A refusal has its English, as clients are promised. */
export type Reply<Value> = Result<Value, Refusal<GameRefusalCode>>

function worded(refusal: GameRefusal): Refusal<GameRefusalCode> {
  if ('message' in refusal) return refusal as Refusal<GameRefusalCode>
  const { code, params } = refusal
  const message = describeRefusal(refusal)
  return { ...refusal, message, ...(code === 'name-replaced' && { name: params!.name }) }
}

/** A command's result as a reply. */
export function replyOf<Value>(result: CommandResult<Value>): Reply<Value> {
  return result.ok ? result : refuse(worded(result.error))
}

export function refused(code: GameRefusalCode, details?: Omit<GameRefusal, 'code'>): Reply<never> {
  return refuse(worded({ code, ...details }))
}

/** A refusal that ends by itself, and says when. These are the ones with status 429. */
export function retryLater(
  code: 'too-many-guesses' | 'too-many-reactions' | 'too-many-checks' | 'allowance-spent',
  retryAfterSeconds: number,
): Reply<never> {
  return refuse({ ...worded({ code }), retryAfterSeconds })
}
