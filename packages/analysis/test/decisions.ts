import {
  beginTurn,
  decide,
  parseHouseRules,
  possibleRolls,
  startState,
  unwrap,
} from '@ladders/engine'
import fc from 'fast-check'
import { anyHouseRules } from './kit.ts'

/** The start of a game with one token. */
export const ALONE = { ...unwrap(startState(2)), squares: [0], turnsToMiss: [0] }

/** One token's game as the referee plays it: by state, roll, option and answer. State 0 is the start. */
export function refereeGame(board, rules, accuracy) {
  const start = ALONE
  const states = [start]
  const numbers = new Map([['0 0', 0]])
  function outcomes(played, chance = 1) {
    const { state, turn } = unwrap(played)
    if (!turn) {
      return [true, false].flatMap((right) => {
        const share = right ? accuracy : 1 - accuracy
        return share > 0 ? outcomes(decide(board, rules, state, { right }), share) : []
      })
    }
    const key = `${turn.to} ${state.memory}`
    if (!numbers.has(key)) numbers.set(key, states.push(state) - 1)
    const turns = turn.extraRoll ? 0 : 1 + turn.missed.length
    return [{ chance, turns, target: numbers.get(key), to: turn.to }]
  }
  const rows = []
  for (const state of states) {
    const rolls = state.seat === null ? [] : possibleRolls(rules)
    rows.push(
      rolls.map(({ faces, probability }) => {
        const begun = beginTurn(board, rules, state, faces)
        const { decision } = unwrap(begun).state
        const options =
          decision?.kind === 'choice'
            ? decision.options.map(({ step }) =>
                outcomes(decide(board, rules, begun.value.state, { step })),
              )
            : [outcomes(begun)]
        return { faces, probability, options }
      }),
    )
  }
  return { states, rows }
}

export const worth = (option, values) =>
  option.reduce((sum, { chance, turns, target }) => sum + chance * (turns + values[target]), 0)

/** Plain value iteration. It comes from above, so that going round at no cost never counts as finishing. */
export function iterate({ rows }, pick) {
  const values = rows.map((row) => (row.length === 0 ? 0 : 1000))
  for (let sweep = 0; sweep < 3000; sweep++) {
    let change = 0
    for (let state = rows.length - 1; state >= 0; state--) {
      let value = 0
      for (const { probability, options } of rows[state]) {
        value +=
          probability *
          pick(
            options.map((option) => worth(option, values)),
            options,
          )
      }
      change = Math.max(change, Math.abs(value - values[state]))
      values[state] = value
    }
    if (change < 1e-13) return values.every((value) => value < 999) ? values : null
  }
  return null
}

export function trapsOf({ states, rows }) {
  const finishing = rows.map((row) => row.length === 0)
  const canGoOn = (row) =>
    row.some(({ options }) => options.flat().some(({ target }) => finishing[target]))
  for (let next = 0; next >= 0; ) {
    next = rows.findIndex((row, state) => !finishing[state] && canGoOn(row))
    if (next >= 0) finishing[next] = true
  }
  const squares = states.flatMap(({ squares }, state) => (finishing[state] ? [] : squares))
  return [...new Set(squares)].sort((a, b) => a - b)
}

export const anyDecisions = fc
  .tuple(
    anyHouseRules,
    fc.constantFrom('die', 'sumOrDifference', 'direction', undefined),
    fc.constantFrom('jumps', 'rolls', undefined, undefined),
  )
  .map(([house, choose, ask]) => {
    const dice = choose && choose !== 'direction' ? { ...house.dice, count: 2 } : house.dice
    return { ...house, dice, choose, ask }
  })
  .filter((house) => (house.choose || house.ask) && parseHouseRules(house).ok)

/** Policy iteration to 300 digits, for one roll a turn. */
export function preciseTurns(board, rules) {
  const ONE = 10n ** 300n
  const { states, rows } = refereeGame(board, rules, 1)
  const order = [...rows.keys()].sort((a, b) => states[a].squares[0] - states[b].squares[0])
  const picks = rows.map((row) => row.map(() => 0))
  for (;;) {
    // By state: its turns as a constant, under the key -1, and shares of lower states' turns.
    const forms = []
    for (const state of order.toReversed()) {
      const form = new Map([[-1, rows[state].length > 0 ? ONE : 0n]])
      const add = (key, share) => {
        if (!forms[key]) form.set(key, (form.get(key) ?? 0n) + share)
        else for (const [lower, part] of forms[key]) add(lower, (share * part) / ONE)
      }
      rows[state].forEach(({ probability, options }, roll) => {
        add(
          options[picks[state][roll]][0].target,
          (ONE * BigInt(Math.round(36 * probability))) / 36n,
        )
      })
      const leaving = ONE - (form.get(state) ?? 0n)
      form.delete(state)
      forms[state] = new Map([...form].map(([key, share]) => [key, (share * ONE) / leaving]))
    }
    const values = { [-1]: ONE }
    for (const state of order) {
      values[state] = [...forms[state]].reduce(
        (sum, [key, share]) => sum + (share * values[key]) / ONE,
        0n,
      )
    }
    const before = `${picks}`
    rows.forEach((row, state) => {
      row.forEach(({ options }, roll) => {
        const turns = options.map(([{ target }]) => values[target])
        const better = turns.findIndex((each) => each + 10n ** 200n < turns[picks[state][roll]])
        if (better >= 0) picks[state][roll] = better
      })
    })
    if (`${picks}` === before) return Number(values[0] / 10n ** 280n) / 1e20
  }
}
