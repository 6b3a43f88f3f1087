import { MAX_PLAYERS, type Result, refuse } from '@ladders/engine'
import { GAME_LIMITS, type GameRefusal, type GameRefusalCode } from './contract/game.ts'

/** The outcome of a request about a game. */
export type Answer<Value> = Result<Value, GameRefusal>

const MESSAGES = {
  'game-not-found': 'There is no game with that code.',
  'too-many-games': `You can be in ${GAME_LIMITS.activeGames} games at once, and create ${GAME_LIMITS.gamesADay} a day.`,
  'too-many-changes': 'You have changed this game too many times. Create a new one.',
  'storage-full':
    "This server's disk is nearly full, so it takes no more boards. The built-in ones can be played.",
  'game-too-long': `This game has over ${GAME_LIMITS.rollsInReply} rolls. Read it in pages, with "from".`,
  'others-racing': 'Someone is still playing.',
  'abusive-name': 'Choose another name. That one may offend people.',
  'board-not-found': 'There is no such board.',
  'board-too-large': `A board for online play has at most ${GAME_LIMITS.squares} squares.`,
  'invalid-order': 'The order must list each seat once.',
  'invalid-token': 'That link has been used or replaced. Ask the host for a new one.',
  'not-host': 'Only the host can do that.',
  'hosts-seat': "That is the host's seat. You only stand in until they are back.",
  'seat-in-use': 'That player is here, so only they can hand their seat over.',
  'settings-changed': 'The board, rules or options have changed since you last saw them.',
  'not-seated': 'You have no such seat in this game.',
  'seat-not-found': 'This game has no such seat.',
  'name-taken': 'Someone in this game already has that name.',
  'game-full': `This game already has ${MAX_PLAYERS} players.`,
  'already-started': 'This game has already started.',
  'not-started': 'This game has not started yet.',
  'not-your-turn': "It's another player's turn.",
  'turn-not-reached': 'The game has not reached that roll yet.',
  'version-not-reached': 'The game has not reached that version. Read it again from the start.',
  'game-over': 'This game is over.',
  'game-not-over': 'This game is not over yet.',
  'too-late': 'The dice take no more randomness from you.',
} satisfies Partial<Record<GameRefusalCode, string>>

const PASSING_MESSAGES = {
  'too-many-guesses': 'Too many wrong codes. Try again in a minute.',
  'too-many-reactions': 'Wait a moment before reacting again.',
  'too-many-checks': 'The server is busy checking other boards. Try again in a moment.',
  'allowance-spent': 'You have stored as much as one person can in a day. Try again later.',
} satisfies Partial<Record<GameRefusalCode, string>>

/** A refusal that ends by itself, and says when. These are the ones with status 429. */
export function retryLater(
  code: keyof typeof PASSING_MESSAGES,
  retryAfterSeconds: number,
): Answer<never> {
  return refuse({ code, message: PASSING_MESSAGES[code], retryAfterSeconds })
}

/** A refusal whose message is always the same. */
export function refused(code: keyof typeof MESSAGES): Answer<never> {
  return refuse({ code, message: MESSAGES[code] })
}
