import { describe, expect, test } from 'vitest'
import {
  beginTurn,
  createGame,
  decide,
  defaultRules,
  parseBoard,
  parseHouseRules,
  parseRules,
  playTurn,
  possibleRolls,
  replay,
  restoreGame,
  rollOf,
  scriptedDice,
  startState,
  stepsOffered,
  unwrap,
} from './index.ts'

const board = unwrap(
  parseBoard({
    size: 20,
    jumps: [
      { from: 3, to: 11 },
      { from: 17, to: 4 },
    ],
    effects: [{ square: 6, effect: 'rollAgain' }],
  }),
)
const rulesOf = (house) => unwrap(parseRules({ dice: { count: 2 }, ...house }))
const at = (...squares) => ({ ...unwrap(startState(2)), squares })
const either = rulesOf({ choose: 'die' })
const both = rulesOf({ choose: 'die', ask: 'jumps' })

describe('house rules', () => {
  test.each([
    [{ choose: 'die' }, 'The rule "choose" needs at least two dice for "die".'],
    [{ choose: 'sumOrDifference', dice: { count: 3 } }, 'needs exactly two dice'],
    [{ choose: 'either' }, 'must be "die", "sumOrDifference" or "direction"'],
    [{ ask: true }, 'must be "jumps" or "rolls"'],
    [{ choose: 'die', dice: { count: 2 }, enterOn: [7] }, 'nobody could start'],
    [{ choose: 'direction', dice: { count: 2 }, enterOn: [1] }, 'nobody could start'],
  ])('%j is refused', (house, cause) => {
    expect(parseHouseRules(house).error.message).toContain(cause)
  })

  test.each(['die', 'sumOrDifference'])('under %s two dice can enter on 1', (choose) => {
    expect(parseHouseRules({ choose, dice: { count: 2 }, enterOn: [1] }).ok).toBe(true)
  })
})

describe('the steps on offer', () => {
  test.each([
    ['die', [2, 5], 0, [5, 2]],
    ['die', [4, 4], 0, [4]],
    ['die', [2, 6, 2, 3], 0, [6, 3, 2]],
    ['sumOrDifference', [2, 5], 0, [7, 3]],
    ['sumOrDifference', [4, 4], 0, [8]],
    ['direction', [2, 5], 8, [7, -7]],
    ['direction', [2, 5], 7, [7]],
  ])('%s with %j from %i', (choose, faces, from, steps) => {
    expect(stepsOffered(board, rulesOf({ choose }), from, 0, rollOf(faces))).toEqual(steps)
  })

  test.each([
    ['die', 21],
    ['sumOrDifference', 21],
    ['direction', 15],
  ])('%s tells %i rolls of two dice apart', (choose, count) => {
    const rolls = possibleRolls(rulesOf({ choose }))
    expect(rolls).toHaveLength(count)
    expect(rolls.reduce((sum, roll) => sum + roll.probability, 0)).toBeCloseTo(1, 12)
  })

  test('a rule that promises nothing sees every order of the faces', () => {
    expect(possibleRolls({ ...either, choice: { steps: ({ faces }) => [faces[0]] } })).toHaveLength(
      36,
    )
  })

  test('a rule of your own may offer to stay put', () => {
    const rules = { ...defaultRules, choice: { steps: ({ total }) => [0, total] } }
    const { options } = unwrap(beginTurn(board, rules, at(14, 0), [3])).state.decision
    expect(options).toMatchObject([
      { step: 3, to: 4 },
      { step: 0, to: 14, blocked: null },
    ])
  })

  test.each([[[]], [[-5]], [[1.5]], [[Number.NaN]]])('a rule that offers %j is a bug', (steps) => {
    const rules = { ...defaultRules, choice: { steps: () => steps } }
    expect(() => beginTurn(board, rules, at(2, 0), [1])).toThrow(RangeError)
  })
})

describe('the referee', () => {
  test('a choice lists where each step leads, and changes nothing else', () => {
    const before = at(12, 4)
    const { state, turn } = unwrap(beginTurn(board, { ...either, capture: true }, before, [1, 5]))
    const { decision, ...rest } = state
    expect([turn, rest]).toEqual([null, before])
    expect(decision).toMatchObject({
      kind: 'choice',
      faces: [1, 5],
      options: [
        { step: 5, landed: 17, to: 4, jumps: [{ from: 17, to: 4 }], captures: [1] },
        { step: 1, landed: 13, to: 13, jumps: [], captures: [] },
      ],
    })
  })

  test('a lone step is played at once, and is not recorded', () => {
    const { turn, state } = unwrap(beginTurn(board, either, at(0, 0), [2, 2]))
    expect(turn.to).toBe(2)
    expect(turn).not.toHaveProperty('step')
    expect(state).not.toHaveProperty('decision')
  })

  test('a roll lost at its limit has no choice and no question', () => {
    const extraRoll = { on: 'six', limit: 2, atLimit: 'restart' }
    const rules = rulesOf({ choose: 'die', ask: 'rolls', extraRoll })
    const { turn } = unwrap(beginTurn(board, rules, { ...at(9, 0), memory: 1 }, [1, 5]))
    expect(turn).toMatchObject({ forfeit: true, to: 0 })
  })

  test.each([
    [0, true, 11, 1],
    [0, false, 3, 0],
    [14, true, 17, 0],
    [14, false, 4, 1],
  ])('from %i onto a jump, the answer %s ends on %i', (from, right, to, jumps) => {
    const { turn } = unwrap(playTurn(board, both, at(from, 0), { faces: [3, 3], right }))
    expect([turn.to, turn.jumps.length, turn.right]).toEqual([to, jumps, right])
  })

  test('a wrong answer on a roll loses the move and the extra roll', () => {
    const rules = rulesOf({ ask: 'rolls', extraRoll: { on: 'doubles' } })
    const { turn } = unwrap(playTurn(board, rules, at(2, 0), { faces: [2, 2], right: false }))
    expect(turn).toMatchObject({ landed: 2, to: 2, effect: null, extraRoll: false, nextSeat: 1 })
  })

  const start = at(0, 0)
  const choice = unwrap(beginTurn(board, both, start, [3, 5])).state
  const question = unwrap(decide(board, both, choice, { step: 3 })).state
  test.each([
    ['needs-step', playTurn(board, both, start, [3, 5])],
    ['needs-step', decide(board, both, choice, { right: true })],
    ['wrong-step', decide(board, both, choice, { step: 8 })],
    ['wrong-step', playTurn(board, both, question, { faces: [3, 5], step: 5 })],
    ['wrong-step', playTurn(board, defaultRules, start, { faces: [3], step: 2 })],
    ['needs-answer', playTurn(board, both, start, { faces: [3, 5], step: 3 })],
    ['needs-answer', decide(board, both, question, { right: 'yes' })],
    ['no-question', decide(board, both, choice, { step: 5, right: true })],
    ['decision-open', beginTurn(board, both, choice, [3, 5])],
    ['decision-open', playTurn(board, both, choice, [2, 2])],
    ['no-decision', decide(board, both, start, { step: 3 })],
    ['not-your-turn', decide(board, both, choice, { step: 3 }, 1)],
  ])('refusal %#: %s', (reason, { error }) => {
    expect(error.reason ?? error.code).toBe(reason)
  })

  test('replay names a turn whose step is impossible, and reads null as absent', () => {
    const first = { faces: [2, 2], step: null, right: null }
    expect(replay(board, either, 2, [first, { faces: [1, 2], step: 3 }]).error).toMatchObject({
      index: 1,
      message: 'Roll 2 cannot be played. The step must be 2 or 1, but is 3.',
    })
  })
})

describe('a game', () => {
  const gameOf = (...rolls) =>
    unwrap(createGame({ board, rules: both, players: ['Ana', 'Bo'], dice: scriptedDice(rolls) }))

  test('listeners hear the choice, the question and then the turn', () => {
    const game = gameOf([3, 5])
    const heard = []
    game.on('decision', ({ kind }) => heard.push(kind))
    game.on('turn', ({ to }) => heard.push(to))
    expect(unwrap(game.beginTurn())).toBeNull()
    expect(game.choose(3, 'Bo').error.code).toBe('not-your-turn')
    expect(unwrap(game.choose(3, 'Ana'))).toBeNull()
    expect(unwrap(game.answer(true))).toMatchObject({ step: 3, right: true, to: 11 })
    expect(heard).toEqual(['choice', 'question', 11])
  })

  test('a roll that nobody decides stays open, and cannot be rolled again', () => {
    const game = gameOf([3, 5], [1, 1])
    expect(game.playToEnd().error.reason).toBe('needs-step')
    expect(game.roll().error.reason).toBe('decision-open')
    expect(unwrap(game.choose(5)).to).toBe(5)
    expect(unwrap(game.roll()).faces).toEqual([1, 1])
  })

  test('undo offers the same choice again, and drops a later roll', () => {
    const game = gameOf([3, 5], [1, 2])
    game.beginTurn()
    const open = game.state
    game.choose(5)
    game.beginTurn()
    expect(game.undo().step).toBe(5)
    expect(game.state).toEqual(open)
    expect(game.undo()).toBeUndefined()
  })

  test('an open decision cannot be changed from outside', () => {
    const game = gameOf([3, 5])
    game.beginTurn()
    const { faces, options } = game.state.decision
    for (const part of [faces, options, options[0], options[1].jumps])
      expect(Object.isFrozen(part)).toBe(true)
  })

  test.each([{ faces: [2, 2] }, { faces: [3, 5], step: 4 }, { faces: 'x' }, 7])(
    'a save whose open roll is %j is refused',
    (open) => {
      const { error } = restoreGame({ ...gameOf().toJSON(), open }, { dice: scriptedDice([]) })
      expect(error).toMatchObject({ code: 'replay-mismatch', index: 0 })
    },
  )
})
