import { type Faces, type GameState, playTurn, unwrap } from '@ladders/engine'
import { streamOf } from './batch.ts'
import { LANES } from './kernels/solo.ts'
import type { Simulating } from './request.ts'
import { spell } from './words.ts'

/** Every roll of the longest game, in order, read again from the stream that it was played on. */
export function rollsOfLongest(simulating: Simulating): Faces[] {
  const { plan, counter } = simulating.run
  if (plan.kernel.kind === 'race') return inSeatOrder(simulating)
  const rolls = readRolls(simulating, 0, plan.kernel.kind === 'solo' ? LANES : 1)
  return Array.from({ length: counter.longest }, () => rolls.next().value)
}

/** In a race each seat has words of its own, so the referee says whose roll comes next. */
function inSeatOrder(simulating: Simulating): Faces[] {
  const { board, rules, start } = simulating
  const bySeat = start.states.map((_, seat) => readRolls(simulating, seat, start.states.length))
  const rolls: Faces[] = []
  let state: GameState = {
    rolls: 0,
    seat: 0,
    squares: start.states,
    turnsToMiss: start.turnsToMiss,
    memory: 0,
    finishOrder: [],
  }
  while (state.seat !== null) {
    const faces = bySeat[state.seat]!.next().value
    rolls.push(faces)
    state = unwrap(playTurn(board, rules, state, faces)).state
  }
  return rolls
}

function* readRolls(
  { chain, run }: Simulating,
  skip: number,
  stride: number,
): Generator<Faces, never> {
  const { block, position } = run.counter.longestAt
  const stream = streamOf(run.plan, block)
  for (let at = position + skip; ; at += stride) {
    while (at >= stream.passed + stream.length) stream.advance()
    for (const digit of spell(run.plan.words, stream.window[at - stream.passed]!)) {
      yield chain.rolls[run.plan.rolls[digit]!]!.faces
    }
  }
}
