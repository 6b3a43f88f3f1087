// JavaScript, because a worker thread must load this file as it is, from the source tree too.
import { generateBoard } from '@ladders/analysis'
import { unwrap } from '@ladders/engine'

/** How far a lap's mean length may be from the one wanted. */
const TOLERANCE = 0.04

/** @param {import('./suited-boards.ts').BoardOrder} order */
export default function run({ side, rolls, rules }) {
  const mean = /** @type {const} */ ([rolls * (1 - TOLERANCE), rolls * (1 + TOLERANCE)])
  return unwrap(generateBoard({ size: side * side, columns: side, mean, rules })).board.toJSON()
}
