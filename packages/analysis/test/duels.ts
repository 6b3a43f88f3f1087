import { beginTurn, decide, possibleRolls, startState, unwrap } from '@ladders/engine'

/** A game of two as the referee plays it: by state, roll, option and answer. State 0 is the start. */
export function refereeDuel(board, rules, accuracy, start = unwrap(startState(2))) {
  const rolls = possibleRolls(rules)
  const states = []
  const numbers = new Map()
  function numberOf(state) {
    const key = `${state.seat} ${state.squares} ${state.turnsToMiss} ${state.memory}`
    if (!numbers.has(key)) numbers.set(key, states.push(state) - 1)
    return numbers.get(key)
  }
  function outcomes(state) {
    if (!state.decision) return [{ chance: 1, target: numberOf(state) }]
    return (accuracy < 1 ? [true, false] : [true]).map((right) => ({
      chance: right ? accuracy : 1 - accuracy,
      target: numberOf(unwrap(decide(board, rules, state, { right })).state),
    }))
  }
  numberOf(start)
  const rows = []
  for (const state of states) {
    rows.push(
      (state.seat === null ? [] : rolls).map(({ faces, probability }) => {
        const rolled = unwrap(beginTurn(board, rules, state, faces)).state
        if (rolled.decision?.kind !== 'choice') return { probability, options: [outcomes(rolled)] }
        const options = rolled.decision.options.map(({ step }) =>
          outcomes(unwrap(decide(board, rules, rolled, { step })).state),
        )
        return { probability, options, rolled }
      }),
    )
  }
  return { states, rows }
}

export const meanOf = (option, values) =>
  option.reduce((sum, { chance, target }) => sum + chance * values[target], 0)

/** The first seat's chance by state, by plain value iteration. A game that never ends counts as `endless`. */
export function iterateDuel({ states, rows }, endless) {
  const values = states.map(({ seat, finishOrder }) =>
    seat === null ? Number(finishOrder[0] === 0) : endless,
  )
  for (let sweep = 0; sweep < 1500; sweep++) {
    let change = 0
    for (let at = states.length - 1; at >= 0; at--) {
      if (states[at].seat === null) continue
      const best = states[at].seat === 0 ? Math.max : Math.min
      let value = 0
      for (const { probability, options } of rows[at]) {
        value += probability * best(...options.map((option) => meanOf(option, values)))
      }
      change = Math.max(change, Math.abs(value - values[at]))
      values[at] = value
    }
    if (change < 1e-14) return values
  }
  return null
}

/** The same game with each choice made by `choose(state)`. */
export function withChooser({ states, rows }, choose) {
  const fix = ({ probability, options, rolled }) => {
    const step = rolled && choose(rolled)
    const taken = rolled ? rolled.decision.options.findIndex((option) => option.step === step) : 0
    return { probability, options: [options[taken]] }
  }
  return { states, rows: rows.map((row) => row.map(fix)) }
}
