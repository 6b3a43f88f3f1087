import fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  beginTurn,
  createGame,
  parseBoard,
  parseHouseRules,
  parseRules,
  playTurn,
  randomBelow,
  replay,
  restoreGame,
  seededRandom,
  unwrap,
} from './index.ts'

const settings = { seed: 2027, numRuns: 150 }
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined })

const boards = fc.integer({ min: 8, max: 60 }).chain((size) => {
  const square = fc.integer({ min: 1, max: size })
  const effect = fc.constantFrom('skipTurn', 'rollAgain')
  return fc
    .record({
      size: fc.constant(size),
      goal: maybe(square),
      chains: fc.constantFrom('forbid', 'follow', 'oneHop'),
      jumps: fc.array(fc.record({ from: square, to: square }), { maxLength: 6 }),
      effects: fc.array(fc.record({ square, effect }), { maxLength: 3 }),
    })
    .filter((json) => parseBoard(json).ok)
})

const houseRules = fc
  .record({
    dice: fc.constantFrom({}, { count: 2, sides: 3 }, { faces: [1, 6], weights: [1, 2] }),
    finish: fc.constantFrom('exact', 'bounce', 'pass'),
    extraRoll: maybe(
      fc.record({
        on: fc.constantFrom('six', 'doubles'),
        limit: fc.integer({ min: 2, max: 5 }),
        atLimit: fc.constantFrom('move', 'forfeit', 'undo', 'restart'),
      }),
    ),
    enterOn: maybe(fc.constant([6])),
    capture: fc.boolean(),
    playOn: fc.boolean(),
    choose: fc.constantFrom(undefined, undefined, 'die', 'sumOrDifference', 'direction'),
    ask: fc.constantFrom(undefined, undefined, 'jumps', 'rolls'),
  })
  .filter((json) => parseHouseRules(json).ok)

/** Settles the open decision at random, and gives the option taken. */
function decideAtRandom(game, random) {
  const { kind, options } = game.state.decision
  const option = options[randomBelow(random, options.length)]
  unwrap(kind === 'choice' ? game.choose(option.step) : game.answer(option.right))
  return option
}

function forAllGames(law) {
  const seats = fc.integer({ min: 2, max: 6 })
  const property = fc.property(boards, houseRules, seats, fc.nat(), (json, house, count, seed) => {
    const game = unwrap(
      createGame({
        board: unwrap(parseBoard(json)),
        rules: unwrap(parseRules(house)),
        players: [...'ABCDEF'].slice(0, count),
        random: seededRandom(seed),
      }),
    )
    const whim = seededRandom(`${seed} decides`)
    const stop = game.on('decision', () => decideAtRandom(game, whim))
    expect([undefined, 'endless-game']).toContain(game.playToEnd(80).error?.code)
    expect(game.turns).not.toEqual([])
    stop()
    law(game, seed)
  })
  fc.assert(property, settings)
}

test('turns alone are enough to draw every state', () => {
  forAllGames((game) => {
    const squares = game.players.map(() => 0)
    for (const turn of game.turns) {
      expect(turn.from).toBe(squares[turn.seat])
      let end = turn.landed
      for (const jump of turn.jumps) {
        expect(jump.from).toBe(end)
        end = jump.to
      }
      if (!turn.forfeit) expect(turn.to).toBe(end)
      for (const seat of turn.captures) squares[seat] = 0
      squares[turn.seat] = turn.to
      expect(game.stateAt(turn.index + 1)).toMatchObject({ squares, seat: turn.nextSeat })
    }
  })
})

test('a state that went through JSON plays on alike', () => {
  forAllGames((game) => {
    for (const turn of game.turns) {
      const before = JSON.parse(JSON.stringify(game.stateAt(turn.index)))
      const after = unwrap(playTurn(game.board, game.rules, before, turn))
      expect(after).toEqual({ turn, state: game.stateAt(turn.index + 1) })
    }
  })
})

test('the faces and decisions replay to the same turns, and undoing them all leaves the start', () => {
  forAllGames((game) => {
    const stored = game.turns.map(({ faces, step, right }) => ({ faces, step, right }))
    const again = unwrap(replay(game.board, game.rules, game.players.length, stored))
    expect(again.turns).toEqual(game.turns)
    for (let turn = game.undo(); turn; turn = game.undo()) {
      const { decision, ...state } = game.state
      expect(state).toEqual(again.states[turn.index])
      expect(decision?.faces).toEqual('step' in turn || 'right' in turn ? turn.faces : undefined)
    }
    expect(game.state.rolls).toBe(0)
  })
})

test('an option is the turn that picking it gives', () => {
  let choices = 0
  forAllGames((game) => {
    for (const turn of game.turns) {
      if (!('step' in turn)) continue
      choices++
      const { state } = unwrap(
        beginTurn(game.board, game.rules, game.stateAt(turn.index), turn.faces),
      )
      const option = state.decision.options.find(({ step }) => step === turn.step)
      if ('right' in turn) expect(option.asks).toBe(true)
      else expect(option).toEqual(turn)
    }
  })
  expect(choices).toBeGreaterThan(100)
})

test('a game that is saved and restored at every roll and decision is the unbroken game', () => {
  forAllGames(({ board, rules, players, turns }, seed) => {
    const whim = seededRandom(`${seed} decides`)
    const length = Math.min(turns.length, 8)
    let game = unwrap(createGame({ board, rules, players, random: seededRandom(seed) }))
    while (game.state.rolls < length) {
      if (game.state.decision) decideAtRandom(game, whim)
      else unwrap(game.beginTurn())
      const { state } = game
      game = unwrap(restoreGame(JSON.parse(JSON.stringify(game)), { random: seededRandom(seed) }))
      expect(game.state).toEqual(state)
    }
    expect(game.turns).toEqual(turns.slice(0, length))
  })
})

test('nobody rolls after finishing, and an ended game ranks each seat at most once', () => {
  let ended = 0
  forAllGames((game) => {
    for (const turn of game.turns) expect(turn.from).not.toBe(game.board.goal)
    if (game.player !== null) return
    ended++
    expect(new Set(game.finishOrder).size).toBe(game.rules.playOn ? game.players.length : 1)
  })
  expect(ended).toBeGreaterThan(10)
})

test('reading what was written changes nothing', () => {
  const property = fc.property(boards, houseRules, (json, house) => {
    const board = unwrap(parseBoard(json)).toJSON()
    const rules = unwrap(parseHouseRules(house))
    expect(unwrap(parseBoard(board)).toJSON()).toEqual(board)
    expect(unwrap(parseHouseRules(rules))).toEqual(rules)
  })
  fc.assert(property, settings)
})

test('any value in any field gives a result or a refusal that says why', () => {
  const key = fc.constantFrom(
    ...'size goal jumps effects chains name columns from to square effect'.split(' '),
    ...'dice count sides faces weights finish extraRoll on limit enterOn'.split(' '),
  )
  const outcomes = new Set()
  const property = fc.property(fc.anything({ key, maxDepth: 3, withBigInt: true }), (input) => {
    for (const result of [parseBoard(input), parseHouseRules(input)]) {
      outcomes.add(result.error?.code ?? 'ok')
      expect(result.ok || result.error.message.length > 10).toBe(true)
    }
  })
  fc.assert(property, { ...settings, numRuns: 3000 })
  expect([...outcomes].sort()).toEqual(['invalid-board', 'invalid-rules', 'ok'])
})
