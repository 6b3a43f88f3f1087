import { checkPlayable, solveChoices } from '@ladders/analysis'
import type { SolvedChoices } from '@ladders/analysis/choosers'
import {
  type BoardJson,
  parseBoard,
  parseHouseRules,
  type RandomSource,
  randomFraction,
  unwrap,
} from '@ladders/engine'
import { type BuiltInBoardName, builtInBoard } from '@ladders/engine/boards'
import { makeSetup, type Setup } from '@ladders/protocol/commands'
import { pick } from './players.ts'

export const GARDEN: BoardJson = {
  name: 'Garden path',
  size: 36,
  jumps: [
    { from: 3, to: 16 },
    { from: 12, to: 25 },
    { from: 21, to: 32 },
    { from: 18, to: 6 },
    { from: 29, to: 14 },
    { from: 34, to: 22 },
  ],
  effects: [
    { square: 9, effect: 'skipTurn' },
    { square: 20, effect: 'rollAgain' },
    { square: 27, effect: 'skipTurn' },
  ],
}

const TWO_DICE = { dice: { count: 2, sides: 6 }, finish: 'pass' }
const EITHER_DIE = { dice: { count: 2, sides: 6 }, choose: 'die' }
const RULES = [
  TWO_DICE,
  { ...TWO_DICE, choose: 'sumOrDifference', capture: true },
  { finish: 'bounce', extraRoll: { on: 'six' } },
  { extraRoll: { on: 'six', limit: 3, atLimit: 'restart' }, capture: true },
  { enterOn: [1, 6], playOn: true },
  { dice: { count: 1, faces: [1, 2, 3, 4, 5, 6], weights: [1, 1, 1, 1, 1, 3] } },
]

function setupOf(board: BoardJson, rules: object = {}): Setup {
  return makeSetup(unwrap(parseBoard(board)).toJSON(), unwrap(parseHouseRules(rules)))
}

/** Named here, so that a new built-in board does not change the games that a seed gives. */
const BOARDS: readonly BuiltInBoardName[] = [
  'classic',
  'classic-48',
  'serpents',
  'stigespill',
  'gyan-chaupar',
  'leela',
  'reference',
]

/** Draws set-ups as people choose them: mostly a few, with a long tail of boards of their own. */
export function setupChooser(random: RandomSource): () => Setup {
  const classic = builtInBoard('classic').toJSON()
  const usual = [
    setupOf(classic),
    setupOf(classic, TWO_DICE),
    setupOf(GARDEN),
    setupOf(classic, EITHER_DIE),
  ]
  const boards = [GARDEN, ...BOARDS.map((name) => builtInBoard(name).toJSON())]
  const rarer = boards
    .flatMap((board) => [{}, ...RULES].map((rules) => setupOf(board, rules)))
    .filter(({ board, houseRules }) => checkPlayable(board, houseRules, { maxMeanRolls: 100 }).ok)
  return () => {
    const draw = randomFraction(random)
    if (draw < 0.01) return setupOf({ ...GARDEN, name: `Garden ${Math.floor(draw * 1e6)}` })
    return pick(random, draw < 0.12 ? rarer : usual)
  }
}

const solutions = new WeakMap<Setup, SolvedChoices>()

/** A set-up with choices, solved for two players the first time that it is asked for. */
export function solutionOf(setup: Setup): SolvedChoices {
  if (!solutions.has(setup)) solutions.set(setup, unwrap(solveChoices(setup.board, setup.rules)))
  return solutions.get(setup)!
}
