import { type Refusal, type Result, refuse } from '@ladders/engine'
import type { GameRefusal, GameRefusalCode } from '@ladders/protocol'
import type { CommandResult } from '@ladders/protocol/commands'

/** The outcome of a request about a game. A refusal has its English, as clients are promised. */
export type Reply<Value> = Result<Value, Refusal<GameRefusalCode>>

/** By reason, or else by code. */
const MESSAGES: Record<string, string> = {
  'game-not-found': 'There is no game with that code.',
  'too-many-games': 'You can be in {active} games at once, and create {daily} a day.',
  'too-many-changes': 'You have changed this game too many times. Create a new one.',
  'storage-full':
    "This server's disk is nearly full, so it takes no more boards. The built-in ones can be played.",
  'game-too-long': 'This game has over {rolls} rolls. Read it in pages, with "from".',
  'others-racing': 'Someone is still playing.',
  'abusive-name': 'Choose another name. That one may offend people.',
  'board-not-found': 'There is no such board.',
  'board-too-large': 'A board for online play has at most {squares} squares.',
  'invalid-order': 'The order must list each seat once.',
  'invalid-token': 'That link has been used or replaced. Ask the host for a new one.',
  'not-host': 'Only the host can do that.',
  'hosts-seat': "That is the host's seat. You only stand in until they are back.",
  'seat-in-use': 'That player is here, so only they can hand their seat over.',
  'settings-changed': 'The board, rules or options have changed since you last saw them.',
  'not-seated': 'You have no such seat in this game.',
  'seat-not-found': 'This game has no such seat.',
  'name-taken': 'Someone in this game already has that name.',
  'game-full': 'This game already has {players} players.',
  'already-started': 'This game has already started.',
  'not-started': 'This game has not started yet.',
  'not-your-turn': "It's another player's turn.",
  'turn-not-reached': 'The game has not reached that roll yet.',
  'version-not-reached': 'The game has not reached that version. Read it again from the start.',
  'game-over': 'This game is over.',
  'game-not-over': 'This game is not over yet.',
  'too-late': 'The dice take no more randomness from you.',
  'too-many-guesses': 'Too many wrong codes. Try again in a minute.',
  'too-many-reactions': 'Wait a moment before reacting again.',
  'too-many-checks': 'The server is busy checking other boards. Try again in a moment.',
  'allowance-spent': 'You have stored as much as one person can in a day. Try again later.',
  'board-too-many-bytes':
    'This board takes {kilobytes} KB, and one for online play may take {limit} KB. Shorten or remove some labels.',
  'name-replaced': 'An admin has replaced your name. In this game you play as “{name}”.',
  'no-person': 'A game needs at least one person.',
  'game-damaged': "This game's stored rolls are damaged, so it cannot go on.",
}

function worded(refusal: GameRefusal): Refusal<GameRefusalCode> {
  if ('message' in refusal) return refusal as Refusal<GameRefusalCode>
  const { code, reason = code, params } = refusal
  const message = MESSAGES[reason]!.replace(/\{(\w+)\}/g, (_, key) => String(params![key]))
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
