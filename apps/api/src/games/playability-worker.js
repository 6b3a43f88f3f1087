// JavaScript, because a worker thread must load this file as it is, from the source tree too.
import { checkPlayable } from '@ladders/analysis'
import { parseBoard, unwrap } from '@ladders/engine'

/** @param {import('./playability.ts').Check} check */
export default function run({ board, rules, players }) {
  return checkPlayable(unwrap(parseBoard(board)), rules, { players })
}
