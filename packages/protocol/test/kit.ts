import { parseHouseRules, unwrap } from '@ladders/engine'
import * as commands from '../src/commands/index.ts'

export const SECRET = '07'.repeat(32)
export const UNINTERRUPTED = { timings: commands.DEFAULT_GAME_TIMINGS, outageEnd: 0 }

export function setupOf(rules = {}, board = { size: 40, jumps: [{ from: 20, to: 4 }] }) {
  return commands.makeSetup(board, unwrap(parseHouseRules(rules)))
}

/** The step that creates a game, at time 0, with Ana as its host. */
export function creation({ seats = [{ name: 'Ana' }], ...more } = {}) {
  const plan = {
    requestKey: '',
    hostId: 'ana',
    setup: setupOf(),
    options: commands.DEFAULT_OPTIONS,
    seats: unwrap(commands.firstSeats('ana', seats, 0)),
    start: false,
    ...more,
  }
  return unwrap(commands.create(plan, 'BBBBBBBB', SECRET, 0))
}

/** A game after some commands, each of which must take a step. */
export function given(game, ...done) {
  return done.reduce((before, command) => unwrap(command(before, 0)).game, game)
}

/** Ana hosts, and Bo has joined. */
export function lobby(more) {
  return given(creation(more).game, commands.join('bo', 'Bo'))
}

/** The same, in play, with Ana to roll. */
export function playing(more) {
  const randomness = ['ana', 'bo'].map((id) => commands.contribute(id, id[0].repeat(64)))
  return given(lobby(more), commands.start('ana'), ...randomness)
}

/** What a command comes to: a refusal's code, `unchanged`, `turn` or the kind of change. */
export function when(game, command, now = 0) {
  const result = command(game, now)
  if (!result.ok) return result.error.code
  return result.value === null ? 'unchanged' : (result.value.change?.kind ?? 'turn')
}
