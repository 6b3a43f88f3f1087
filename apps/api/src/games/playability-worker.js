// JavaScript, because a worker thread must load this file as it is, from the source tree too.
import { checkPlayable } from '@ladders/analysis'
import { parseBoard, unwrap } from '@ladders/engine'

/** @param {import('./playability-lane.ts').Check & { budget: number }} check */
export default function run({ board, rules, players, budget }) {
  return checkPlayable(unwrap(parseBoard(board)), rules, { players, budget })
}
