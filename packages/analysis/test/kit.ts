import {
  type Board,
  type GameState,
  parseBoard,
  parseHouseRules,
  parseRules,
  playTurn,
  possibleRolls,
  type Rules,
  startState,
  unwrap,
} from '@ladders/engine'
import fc from 'fast-check'

export const boardOf = (json: object): Board => unwrap(parseBoard(json))
export const rulesOf = (json: object = {}): Rules => unwrap(parseRules(json))

/** Jumps from each of some squares to one. */
export const allTo = (to: number, starts: number[]) => starts.map((from) => ({ from, to }))

/** Rows of five snakes to square 1. Each row makes the game about twenty times longer. */
export function gauntlet(rows: number): Board {
  const starts = Array.from({ length: 5 * rows }, (_, n) => 12 + 11 * Math.floor(n / 5) + (n % 5))
  return boardOf({ size: 12 + 11 * rows, jumps: allTo(1, starts) })
}

/** Boards with every feature, crowded enough that traps and endless games turn up. */
export function anyBoard(mostSquares: number) {
  return fc
    .integer({ min: 4, max: mostSquares })
    .chain((size) => {
      const square = fc.integer({ min: 1, max: size })
      return fc.record({
        size: fc.constant(size),
        goal: fc.constantFrom(size, size, size - 2),
        chains: fc.constantFrom('oneHop', 'follow'),
        jumps: fc.uniqueArray(fc.record({ from: square, to: square }), {
          selector: (jump) => jump.from,
          maxLength: size >> 1,
        }),
        effects: fc.array(fc.record({ square, effect: fc.constantFrom('skipTurn', 'rollAgain') }), {
          maxLength: 3,
        }),
      })
    })
    .map(({ jumps, effects, ...json }) => {
      const kept = jumps.filter(({ from, to }) => from !== to && from !== json.goal)
      const free = effects.filter(({ square }) => !kept.some(({ from }) => from === square))
      return { ...json, jumps: kept, effects: free }
    })
    .filter((json) => parseBoard(json).ok)
}

export const anyHouseRules = fc
  .record(
    {
      dice: fc.constantFrom(
        { sides: 6 },
        { sides: 2 },
        { count: 2, sides: 3 },
        { faces: [1, 2, 6], weights: [3, 1, 2] },
        { faces: [1] },
      ),
      finish: fc.constantFrom('exact', 'bounce', 'pass'),
      extraRoll: fc.oneof(
        fc.record({ on: fc.constantFrom('six', 'doubles') }),
        fc.record({
          on: fc.constantFrom('six', 'doubles'),
          limit: fc.integer({ min: 2, max: 3 }),
          atLimit: fc.constantFrom('move', 'forfeit', 'undo', 'restart'),
        }),
      ),
      enterOn: fc.constant([1, 2, 6]),
      capture: fc.boolean(),
      playOn: fc.boolean(),
    },
    { requiredKeys: ['dice', 'finish', 'capture'] },
  )
  .map((json) => unwrap(parseHouseRules(json)))

/** Every state that the referee can reach, the start first, with the state that each roll leads to. */
export function wholeGame(board: Board, rules: Rules, players: number) {
  const rolls = possibleRolls(rules)!
  const states: GameState[] = [unwrap(startState(players))]
  const numbers = new Map([[JSON.stringify(states[0]), 0]])
  const next: number[][] = []
  for (const state of states) {
    next.push(
      (state.seat === null ? [] : rolls).map(({ faces }) => {
        const after = { ...unwrap(playTurn(board, rules, state, faces)).state, rolls: 0 }
        const key = JSON.stringify(after)
        if (!numbers.has(key)) numbers.set(key, states.push(after) - 1)
        return numbers.get(key)!
      }),
    )
  }
  return { states, next, probabilities: rolls.map(({ probability }) => probability) }
}
