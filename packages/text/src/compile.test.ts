import { readdirSync, readFileSync } from 'node:fs'
import { effectNames, makeRules, parseBoard, replay, unwrap } from '@ladders/engine'
import compile from 'icu-minify/compile'
import { expect, test } from 'vitest'
import { compileCatalogue, overrideMessages } from './compile.ts'
import { classicRules, createText, english } from './index.ts'
import { createWording } from './wording.ts'

const folder = new URL('../messages/', import.meta.url)
const read = (file) => readFileSync(new URL(file, folder), 'utf8')

/** A copy of the English, as a translator would start with. `undefined` removes a message. */
function translation(locale, changes) {
  const { messages } = JSON.parse(read('en.json'))
  return JSON.parse(
    JSON.stringify({ locale, messages: { ...messages, game: { ...messages.game, ...changes } } }),
  )
}

const faultsOf = ({ error }) => error.faults.map(({ code, key }) => [code, key])

test.each(readdirSync(folder))('%s has every message and parameter, each once', (file) => {
  expect(compileCatalogue(JSON.parse(read(file))).error?.message).toBeUndefined()
  const keys = [...read(file).matchAll(/^ {6}"([^"]+)":/gm)].map(([, key]) => key)
  expect(keys.length).toBeGreaterThan(200)
  expect(keys.filter((key, at) => keys.indexOf(key) < at)).toEqual([])
})

test.each(effectNames)('the built-in effect %s has a name and a rule', (name) => {
  const { game } = JSON.parse(read('en.json')).messages
  expect(Object.keys(game)).toEqual(
    expect.arrayContaining([`effect.${name}.name`, `effect.${name}.rule`]),
  )
})

test.each([
  ['missing-message', 'turn.wins', undefined],
  ['unknown-message', 'turn.winz', '{name} gana'],
  ['missing-parameter', 'turn.wins', '¡Gana!'],
  ['missing-parameter', 'board.snakes', '{count, plural, one {serpiente} other {serpientes}}'],
  ['unknown-parameter', 'turn.moves', '{to} {from}'],
  ['wrong-parameter', 'turn.wins', '{name, number}'],
  ['wrong-parameter', 'turn.captures', '{names}'],
  ['unreadable-message', 'turn.wins', '{name gana'],
  ['unknown-parameter', 'turn.wins', '<b>{name}</b>'],
  ['unreadable-message', 'turn.moves', '{to, number, fancy}'],
  ['unreadable-message', 'turn.moves', '{to, plural, one {#}}'],
  ['wrong-shape', 'turn.wins', 3],
])('a translation is refused with %s if %s is %j', (code, key, message) => {
  expect(faultsOf(compileCatalogue(translation('es', { [key]: message })))).toEqual([[code, key]])
})

test.each([null, {}, { locale: 'not a tag' }])('%j is no catalogue', (input) => {
  expect(faultsOf(compileCatalogue(input))).toEqual([['wrong-shape', 'locale']])
})

test('plurals, lists and digits follow the locale, after a trip through JSON', () => {
  const source = translation('ar-EG', {
    'board.snakes': '{count, plural, one {one} two {pair} few {# few} other {# many}}',
    'rules.enterOn': '{totals_or}',
  })
  const text = createText(JSON.parse(JSON.stringify(unwrap(compileCatalogue(source)))))
  expect([2, 3, 11].map((count) => text.say('board.snakes', { count }))).toEqual([
    'pair',
    '٣ few',
    '١١ many',
  ])
  expect(text.say('rules.enterOn', { totals: [1, 6] })).toBe('١ أو ٦')
  expect(text.say('turn.moves', { to: 1234 })).toBe('Moves to ١٢٣٤.')
})

test('a message that lacks a parameter throws, rather than say "undefined"', () => {
  expect(() => english.say('turn.wins', {})).toThrow(/turn\.wins/)
  expect(() => english.say('turn.captures', {})).toThrow(/turn\.captures/)
})

test('every sentence of a turn can be given the name, and an effect its own words', () => {
  const swamp = { name: 'swamp', apply: () => ({ moveTo: 1, missTurns: 2 }) }
  const board = unwrap(parseBoard({ size: 9, effects: [{ square: 3, effect: swamp }] }))
  const [turn] = unwrap(replay(board, makeRules(classicRules), 2, [{ faces: [3] }])).turns
  const text = createText(
    unwrap(
      overrideMessages({
        'turn.moves': '{name} hops.',
        'effect.swamp.name': 'Swamp',
        'effect.swamp.turn': 'Stuck on {square} for {turns, number}, {name} crawls to {to}.',
      }),
    ),
  )
  expect(text.turnParts(turn, { board, names: ['Ana', 'Bo'] }).outcome).toEqual([
    'Ana hops.',
    'Stuck on 3 for 2, Ana crawls to 1.',
  ])
  expect(text.boardRules(board)).toContain('Land on 3 and “Swamp” applies.')
})

test('an override is checked too', () => {
  const result = overrideMessages({ 'effect.swamp.turn': '{depth}', 'effect.swamp.smell': 'Bad' })
  expect(faultsOf(result)).toEqual([
    ['unknown-parameter', 'effect.swamp.turn'],
    ['unknown-message', 'effect.swamp.smell'],
  ])
})

test('a message with tags comes in pieces, and its parameters stay text', () => {
  const messages = { read: compile('Hi {name}. Read <link>the {count, number} rules</link>.') }
  const { pieces } = createWording({ locale: 'en', messages })
  const link = (words) => ({ link: words })
  expect(pieces('read', { name: '<link>', count: 1200, link })).toEqual([
    'Hi <link>. Read ',
    { link: 'the 1,200 rules' },
    '.',
  ])
})
