import type { Budget } from '../budget.ts'
import { type Figure, tooMuchWork } from '../figure.ts'
import { rollClock } from '../length/clocks.ts'
import { Countdown } from '../length/countdown.ts'
import { type LengthDistribution, listLengths } from '../length/distribution.ts'
import type { TokenChain } from '../token/chain.ts'
import type { Duel } from './duel.ts'

/** A countdown seldom settles before this many means, so one that could not get there never starts. */
const MEANS_TO_SETTLE = 5

/** The rolls of two tokens that capture, counted down as those of one token on their positions. */
export function duelLength(
  { probabilities }: TokenChain,
  { graph, rolls }: Duel,
  from: number,
  budget: Budget,
): Figure<LengthDistribution> {
  const next = graph.next.map((target) => target >> 1)
  const playing = new Int32Array(graph.positions - 1).map((_, index) => index + 1)
  const clock = rollClock({ states: graph.positions, goal: 0, next, probabilities }, playing)
  if (MEANS_TO_SETTLE * rolls * clock.steps > budget.left) {
    return tooMuchWork('Following two tokens roll by roll')
  }
  return listLengths(new Countdown(clock, graph.find(from, from, 0), budget), rolls)
}
