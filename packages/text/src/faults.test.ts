import {
  analyzeInDetail,
  checkPlayable,
  findImpossibleRules,
  generateBoard,
  prepareChances,
  simulate,
} from '@ladders/analysis'
import {
  beginTurn,
  checkTurn,
  createGame,
  decide,
  defaultRules,
  makeRules,
  parseBoard,
  parseHouseRules,
  playTurn,
  replay,
  restoreGame,
  seededRandom,
  startState,
  unwrap,
} from '@ladders/engine'
import { builtInBoard } from '@ladders/engine/boards'
import { parseQuestions } from '@ladders/engine/questions'
import { commitTo, createRoller, verifyGame, verifyRace } from '@ladders/fair-dice'
import { readBoard, readRules } from '@ladders/formats'
import { readQuestions } from '@ladders/formats/questions'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { overBudget, TASKS } from '../../analysis/src/budget.ts'
import { OVERFLOW, ROUNDING, STALEMATE } from '../../analysis/src/figure.ts'
import { alternativesTo } from '../../analysis/src/playable/remedies.ts'
import { SENTENCES as QUESTION_SENTENCES } from '../../formats/src/questions/sentences.ts'
import { SENTENCES } from '../../formats/src/sentences.ts'
import source from '../messages/en.json' with { type: 'json' }
import { compileCatalogue, overrideMessages } from './compile.ts'
import { englishEditor } from './editor.ts'
import { createText, english } from './index.ts'
import { describeRefusal, withMessage } from './refusals.ts'

// The other packages keep their own English, so as to need only the engine. These tests take that
// English away from each fault, and require the catalogue to give it back word for word.
const catalogue = unwrap(compileCatalogue(source))
const used = new Set()
const messages = new Proxy(catalogue.messages, { get: (all, key) => used.add(key) && all[key] })
const text = createText({ ...catalogue, messages })

const withoutEnglish = (fault) =>
  JSON.parse(JSON.stringify(fault, (key, value) => (key === 'message' ? undefined : value)))

function expectWorded(...faults) {
  expect(faults.length).toBeGreaterThan(0)
  for (const fault of faults) expect(text.fault(withoutEnglish(fault))).toBe(fault.message)
}

const unused = (section) => Object.keys(source.messages[section]).filter((key) => !used.has(key))
const jumps = (...pairs) => pairs.map(([from, to]) => ({ from, to }))
const run = (first, last, to) =>
  Array.from({ length: last - first + 1 }, (_, at) => ({ from: first + at, to }))
const classic = builtInBoard('classic')
const house = (rules) => unwrap(parseHouseRules(rules))

describe('the engine', () => {
  const junk = fc.constantFrom(
    undefined,
    null,
    true,
    1.5,
    -1,
    2e6,
    'a list',
    '\0',
    'x'.repeat(201),
    [],
    {},
    () => 0,
  )
  const or = (good) => fc.oneof({ weight: 4, arbitrary: good }, junk)
  const some = (fields) =>
    or(fc.record({ ...fields, extra: junk, more: junk }, { requiredKeys: [] }))
  const square = or(fc.integer({ min: 0, max: 7 }))
  const word = (...words) => or(fc.constantFrom(...words))
  const holds = (inputs, parse) =>
    fc.assert(
      fc.property(inputs, (input) => {
        const { error } = parse(input)
        if (error) expectWorded(error, ...error.faults)
      }),
      { seed: 1, numRuns: 500 },
    )

  test('every fault of a board is worded as the engine words it', () => {
    const jump = some({ from: square, to: square, label: junk, look: junk })
    const effect = some({ square, effect: word('skipTurn') })
    const chains = word('follow', 'forbid')
    const [jumpList, effects] = [or(fc.array(jump)), or(fc.array(effect))]
    holds(
      some({
        name: junk,
        size: square,
        goal: square,
        columns: square,
        chains,
        jumps: jumpList,
        effects,
      }),
      parseBoard,
    )
    expectWorded(parseBoard({ chains: 'follow', jumps: jumps([2, 3], [3, 2]) }).error)
    expectWorded(parseBoard({ jumps: run(101, 700, 1) }).error)
  })

  test('every fault of house rules is worded as the engine words it', () => {
    const list = or(fc.array(square, { maxLength: 2 }))
    const dice = some({ count: square, sides: square, faces: list, weights: list })
    const extraRoll = some({ on: word('six'), limit: square, atLimit: word('undo') })
    holds(
      some({ dice, extraRoll, finish: word('pass'), enterOn: list, capture: junk }),
      parseHouseRules,
    )
    expectWorded(
      ...[
        { enterOn: [7] },
        { enterOn: [7], choose: 'die', dice: { count: 2 } },
        { choose: 'die' },
        { choose: 'sumOrDifference' },
      ].map((rules) => parseHouseRules(rules).error),
    )
  })

  test('every refusal is worded as the engine words it', () => {
    const options = { board: classic, players: ['Ana', 'Bo'], random: seededRandom(1) }
    const start = unwrap(startState(2))
    const stored = [
      { index: 1 },
      { index: -1 },
      { faces: [] },
      { seat: 1 },
      { from: 9 },
      { landed: null },
      { to: 9 },
    ]
    const deciding = makeRules(house({ dice: { count: 2 }, choose: 'die', ask: 'jumps' }))
    const open = unwrap(beginTurn(classic, deciding, start, [4, 5])).state
    const results = [
      ...[{}, { step: 9 }, { step: 4 }, { step: 5, right: true }].map((decided) =>
        playTurn(classic, deciding, start, { faces: [4, 5], ...decided }),
      ),
      beginTurn(classic, deciding, open, [1, 2]),
      decide(classic, deciding, start, { step: 1 }),
      ...[['Ana'], 'Ana', ['Ana', ' '], ['Ana', 'Ana']].map((players) =>
        createGame({ ...options, players }),
      ),
      ...stored.map((turn) => replay(classic, defaultRules, 2, [{ faces: [2], ...turn }])),
      playTurn(classic, defaultRules, start, [0]),
      restoreGame({}, options),
      restoreGame({ version: 1, rules: 'custom', turns: [] }, options),
      unwrap(createGame(options)).playToEnd(1),
    ]
    expectWorded(
      ...results.map(({ error }) => error),
      checkTurn(start, 1),
      checkTurn({ ...start, seat: null }, 0),
    )
    expect(unused('engine')).toEqual([])
  })
})

describe('analysis', () => {
  const portals = run(11, 16, 1).map((jump) => ({ ...jump, look: 'portal' }))
  test.each([
    [classic, { dice: { count: 2 } }],
    [{ size: 101, jumps: [] }, { dice: { faces: [20] } }],
    [{ size: 30, jumps: run(11, 16, 1) }, {}],
    [{ size: 30, jumps: portals }, {}],
    [{ size: 30, jumps: [...run(11, 12, 1), ...portals.slice(2)] }, {}],
    [{ size: 9, jumps: jumps([5, 1]) }, { dice: { faces: [1] } }],
    [{ size: 30, goal: 20, jumps: jumps([3, 29]), chains: 'follow' }, { dice: { faces: [1] } }],
    [
      { size: 61, jumps: [] },
      { dice: { faces: [6] }, extraRoll: { on: 'six' } },
    ],
    [classic, {}, { maxMeanRolls: 5 }],
    [classic, {}, { maxMeanRolls: 1, players: 1 }],
    [{ size: 30, jumps: run(1, 6, 10) }, { capture: true }],
    [classic, {}, { budget: 1 }],
  ])('why game %# cannot be played is worded as analysis words it', (board, rules, options) => {
    expectWorded(checkPlayable(board, house(rules), options).error)
  })

  test('so is whatever stops a game on small random boards', () => {
    const square = fc.integer({ min: 1, max: 19 })
    const pairs = fc.uniqueArray(fc.tuple(square, square), { selector: ([from]) => from })
    const faces = fc.uniqueArray(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: 2 })
    const finish = fc.constantFrom('exact', 'bounce')
    fc.assert(
      fc.property(
        pairs,
        faces,
        finish,
        fc.boolean(),
        fc.constantFrom(20, 60),
        (pairs, faces, finish, capture, size) => {
          const board = { size, goal: 20, chains: 'oneHop', jumps: jumps(...pairs) }
          const rules = house({ dice: { faces }, finish, capture })
          for (const given of [rules, makeRules(rules)]) {
            const { error } = checkPlayable(board, given)
            if (error) expectWorded(error)
          }
        },
      ),
      { seed: 1, numRuns: 200 },
    )
  })

  test('every remedy is labelled as analysis labels it', () => {
    const rules = house({
      dice: { sides: 4 },
      capture: true,
      playOn: true,
      enterOn: [1],
      extraRoll: { on: 'six' },
    })
    const remedies = [...alternativesTo(rules)]
    expect(remedies.length).toBeGreaterThan(40)
    for (const remedy of remedies) {
      expect(text.remedy({ ...remedy, description: '' })).toBe(remedy.description)
    }
  })

  test('every other reason is worded as analysis words it', () => {
    const trapped = { ...unwrap(startState(2)), squares: [1, 0] }
    const outcomes = Array.from({ length: 70_000 }, (_, at) => ({
      faces: [at + 1],
      probability: 1 / 70_000,
    }))
    const manySided = { roll: () => [1], outcomes: () => outcomes }
    const onlyTwos = house({ dice: { faces: [2] } })
    const saved = unwrap(
      analyzeInDetail({ size: 4, jumps: jumps([3, 4]) }, house({ dice: { faces: [3] } })),
    )
    expectWorded(
      ...findImpossibleRules(
        house({ dice: { sides: 4 }, extraRoll: { on: 'six' }, enterOn: [1, 5, 7] }),
      ),
      ...findImpossibleRules(house({ dice: { count: 2 }, enterOn: [1, 2] })),
      ...findImpossibleRules(house({ dice: { count: 2 }, choose: 'die', enterOn: [1, 7] })),
      ...findImpossibleRules(house({ extraRoll: { on: 'doubles' } })),
      ...Object.keys(TASKS).map(overBudget),
      OVERFLOW.error,
      saved.jumps[0].reason,
      unwrap(prepareChances({ size: 12, jumps: [] }, onlyTwos, { players: 2 }))(trapped).error,
      simulate(classic, defaultRules, { games: 10, maxRolls: 5, seed: 1 }).error,
      generateBoard({ size: 10, snakes: 20, mean: [5, 9] }).error,
      simulate(classic, defaultRules, { games: 1e9, signal: AbortSignal.abort() }).error,
      simulate({ size: 3, jumps: [] }, { ...defaultRules, dice: manySided }, { games: 1 }).error,
      ROUNDING.error,
      STALEMATE.error,
    )
    expect(unused('analysis')).toEqual([])
  })
})

describe('files', () => {
  test.each([
    ['files', SENTENCES],
    ['questionFiles', QUESTION_SENTENCES],
  ])('the section %s has each sentence of its readers', (section, sentences) => {
    const plain = (message) =>
      message.replaceAll(', number, plain}', '}').replace(/'(\{.*\})'/, '$1')
    const entries = Object.entries(source.messages[section]).map(([key, message]) => [
      key,
      plain(message),
    ])
    expect(Object.fromEntries(entries)).toEqual(sentences)
  })

  test.each([
    'Type,From,To\nsnake,4,17\nladder,x,\nfrog,1,2\nladder,5,',
    'My board\nsize: 1\n4 -> 400\nwhat is this',
    '{"size": 20, "jumps": [[4, 25], 7], "effects": [3], "rules": {"finish": 1}, "colour": 1}',
    Array.from({ length: 30 }, (_, at) => `${at + 1} -> 500`).join('\n'),
  ])('the faults and notes of %j are worded as the readers word them', (file) => {
    const { error } = readBoard(file)
    expectWorded(error, ...error.faults, ...error.notes)
  })

  test.each([
    'Week 3\nQuestion,A,B,Topic,Correct\nSum?,2,1,x,1\n,a,a,,\nPet?,cat,dog,,fish',
    'Match. {=a -> b =c -> d}\n\nAny? {=ca*#Good}',
    'a\tb\n'.repeat(2001),
    'Dear parents',
  ])('so are those of question file %#', async (file) => {
    const { error } = await readQuestions(file)
    expectWorded(error, ...error.faults, ...error.notes)
  })

  test('so is every fault of a set of questions', () => {
    const fine = { text: 'Q?', answers: ['1'] }
    const sets = [
      7,
      [],
      Array(2001).fill(fine),
      Array(2000).fill({ ...fine, text: 'é'.repeat(900) }),
      [
        7,
        { text: 7, options: 7, answers: [], colour: 1, tolerance: -1 },
        { text: ' ', options: ['a', 'a'], answers: ['b'], explanation: '\0', tolerance: 1 },
        { text: 'x'.repeat(1001), options: ['a'], answers: Array(21).fill('a') },
      ],
    ]
    for (const { error } of sets.map(parseQuestions)) expectWorded(error, ...error.faults)
    expect(unused('questionFaults')).toEqual([])
  })

  test('so are those of a rules file', () => {
    expectWorded(readRules('dice:\n  sides: 1\ncapture: 3').error)
  })
})

test('every mismatch in a game file is worded as the verifier words it', () => {
  const secret = 'ab'.repeat(32)
  const setup = { board: { size: 12, jumps: [] }, rules: house({}), seatOrder: [0, 1] }
  const inputs = { secret, setup, contributions: ['cd'.repeat(32), null] }
  const roll = createRoller(inputs)
  let rolls = 0
  const game = unwrap(
    createGame({ board: setup.board, players: ['A', 'B'], dice: { roll: () => roll(rolls++) } }),
  )
  unwrap(game.playToEnd())
  const { turns, players } = game.toJSON()
  const { finishOrder } = game.state
  const file = {
    ...inputs,
    format: 'ladders-game',
    version: 1,
    code: 'A',
    status: 'finished',
    commitment: commitTo(secret),
    players,
    turns,
    finishOrder,
  }
  const other = 'ef'.repeat(32)
  expect(verifyGame(file).ok).toBe(true)
  const changed = [
    { commitment: other },
    { turns: turns.slice(1) },
    { turns: turns.slice(2) },
    { turns: turns.slice(0, -1) },
    { turns: [{ ...turns[0], to: 11 }, ...turns.slice(1)] },
    { turns: [{ ...turns[0], faces: [9] }, ...turns.slice(1)] },
    { status: 'stopped' },
    { finishOrder: [] },
  ]
  const witnesses = [
    { commitment: other },
    { commitment: other, code: 'B' },
    { setupHash: other },
    ...[0, 1].map((seat) => ({ contributions: [{ seat, value: other }] })),
  ]
  const race = {
    format: 'ladders-race',
    version: 1,
    status: 'finished',
    secret,
    commitment: file.commitment,
    setup: { board: setup.board, rules: house({ ask: 'rolls' }) },
    seats: [{ seat: 0, laps: 1, square: 0, turns: [] }],
  }
  expectWorded(
    verifyRace(race).error,
    ...changed.map((change) => verifyGame({ ...file, ...change }).error),
    ...witnesses.map((witness) => verifyGame(file, witness).error),
  )
  expect(unused('dice')).toEqual([])
})

test('a fault keeps its own English where the catalogue lacks its message or a parameter', () => {
  expect(text.fault({ code: 'from-a-newer-server', message: 'No.' })).toBe('No.')
  expect(text.fault({ code: 'game-full', message: 'Full.' })).toBe('Full.')
  expect(text.fault({ code: 'constructor', message: 'No.' })).toBe('No.')
  const { error } = readBoard('4 -> 400')
  expect(english.fault(error)).toBe(error.message)
})

test('an override reaches a fault inside a list', () => {
  const own = createText(
    unwrap(overrideMessages({ 'jump-goes-nowhere': '{from} leads to itself.' })),
  )
  expect(own.fault(parseBoard({ jumps: jumps([4, 4]) }).error)).toBe('4 leads to itself.')
})

test("a server's refusal gets its English from the catalogue, and never goes without", () => {
  const refusal = withMessage({ code: 'rate-limited', params: { of: 'tries', seconds: 30 } })
  expect(refusal.message).toBe('Too many tries. Try again in 30 seconds.')
  expect(() => describeRefusal({ code: 'game-full' })).toThrow(/game-full/)
})

test('a trap is captioned by its cause', () => {
  const { error } = checkPlayable({ size: 30, jumps: run(11, 16, 1) }, house({}))
  expect([error, { code: 'too-long' }].map(englishEditor.caption)).toEqual([
    'No way past',
    'Needs mending',
  ])
})

test.each([text, english])(
  'a problem can be told without the remedy that ends it',
  ({ problem }) => {
    expect(problem(checkPlayable(classic, house({ dice: { count: 2 } })).error)).toBe(
      'A token can be left on square 99 with no way to finish. That happens to 36% of tokens.',
    )
  },
)
