import { type GameState, playTurn, unwrap } from '@ladders/engine'
import {
  decidedRoll,
  memoryOfState,
  type PlayedRoll,
  squareOfState,
  stateAt,
} from '../token/chain.ts'
import { streamOf } from './batch.ts'
import { WINDOW, WINDOW_LENGTH } from './kernels/shared-arrays.ts'
import type { Simulating } from './request.ts'
import type { Run } from './run.ts'
import { spell } from './words.ts'

/** Every roll of the longest game, in order, read again from the stream that it was played on. */
export function rollsOfLongest({ board, rules, chains, start, run }: Simulating): PlayedRoll[] {
  const { plan, counter } = run
  const first = chains[0]!
  const digitsOf = digitsOfLongest(run)
  const shared = digitsOf(0)
  if (plan.kernel.kind !== 'race' && !first.decisions) {
    const columns = plan.columns[0]!.map((column) => decidedRoll(first, column))
    return Array.from({ length: counter.longest }, () => columns[shared.next().value]!)
  }

  // In a race each seat has words of its own, and a decision depends on where the token stands.
  const bySeat = chains.map((_, seat) => (plan.kernel.kind === 'race' ? digitsOf(seat) : shared))
  let state: GameState = {
    rolls: 0,
    seat: start.seat,
    squares: start.states.map((own) => squareOfState(first, own)),
    turnsToMiss: start.turnsToMiss,
    memory: memoryOfState(first, start.states[start.seat]!),
    finishOrder: start.finishOrder ?? [],
  }
  return Array.from({ length: counter.longest }, () => {
    const seat = state.seat!
    const chain = chains[seat]!
    const row = stateAt(chain, state.squares[seat]!, state.memory) * chain.rolls.length
    const roll = decidedRoll(chain, row + plan.columns[seat]![bySeat[seat]!.next().value]!)
    state = unwrap(playTurn(board, rules, state, roll)).state
    return roll
  })
}

/** Gives the digits of the longest game for a seat, or with seat 0 for all if they share the words. */
function digitsOfLongest({ plan, counter }: Run): (seat: number) => Generator<number, never> {
  const { block, position, stride } = counter.longestAt
  const stream = streamOf(plan, block)
  while (position >= stream.passed + WINDOW_LENGTH) stream.advance()
  const first = position - stream.passed
  const windows = [WINDOW.slice()]
  return function* (seat) {
    for (let at = first + seat; ; at += stride) {
      const window = Math.floor(at / WINDOW_LENGTH)
      if (window === windows.length) {
        stream.advance()
        windows.push(WINDOW.slice())
      }
      yield* spell(plan.words, windows[window]![at % WINDOW_LENGTH]!)
    }
  }
}
