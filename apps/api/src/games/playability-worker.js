// JavaScript, because a worker thread must load this file as it is, from the source tree too.
import { playableRolls, typicalGame } from '@ladders/analysis'
import { ok, parseBoard, unwrap } from '@ladders/engine'

/** @param {import('./playability.ts').Check & { budget: number }} check */
export default function run({ board: json, rules, players, typical, budget }) {
  const board = unwrap(parseBoard(json))
  if (!typical) return playableRolls(board, rules, { players, budget })
  const game = typicalGame(board, rules, { players, budget, ...typical })
  return game.ok ? game : ok(0)
}
