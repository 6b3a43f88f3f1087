import { parseBoard, unwrap } from '@ladders/engine'
import { builtInBoard } from '@ladders/engine/boards'
import { createText } from '@ladders/text'
import { compileCatalogue } from '@ladders/text/compile'
import messages from '@ladders/text/messages/en.json' with { type: 'json' }
import fc from 'fast-check'
import { SaxesParser } from 'saxes'
import { expect, test } from 'vitest'
import { anchorOf, boardSvg, gridOf, themes } from './index.ts'

/** Every element, by a strict XML parser, with the text directly inside it. */
function parse(svg) {
  const [elements, open] = [[], []]
  const parser = new SaxesParser()
  parser.on('opentag', ({ name, attributes }) => {
    open.push({ name, text: '', ...attributes })
    elements.push(open.at(-1))
  })
  parser.on('text', (text) => {
    open.at(-1).text += text
  })
  parser.on('closetag', () => open.pop())
  parser.write(svg).close()
  return elements
}

const textsOf = (svg, tag = 'text') =>
  parse(svg).flatMap(({ name, text }) => (name === tag ? text : []))
const labelled = (label) => ({ size: 9, jumps: [{ from: 2, to: 8, label }] })
const classic = builtInBoard('classic')

test('a board and its JSON give one picture, with every number and no id or address', () => {
  const svg = boardSvg(classic, { heat: [0, 1, 2], tokens: [1] })
  expect(boardSvg(classic.toJSON(), { heat: [0, 1, 2], tokens: [1] })).toBe(svg)
  const numbers = Array.from({ length: 100 }, (_, index) => String(index + 1))
  expect(textsOf(svg)).toEqual(expect.arrayContaining([...numbers, 'START']))
  expect(svg).not.toMatch(/ id=|href|url\((?!data:)|var\(|paint-order|NaN|undefined/)
})

test.each([1, 4, 5, 10])('a board of %i columns says where to start', (columns) => {
  expect(textsOf(boardSvg({ size: 20, columns }))).toContain('START')
})

test('any text stays text in a well-formed file', () => {
  const pieces = [
    '</text><script>',
    '"',
    '&amp;',
    ']]>',
    '\0',
    '\x1b',
    '\ud800',
    '\uffff',
    '😀',
    'a',
  ]
  const unit = fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: 'binary', maxLength: 1 }))
  const tagsOf = (words) => {
    const svg = boardSvg({ ...labelled(words), name: words }, { title: words, names: [words] })
    expect(svg.isWellFormed()).toBe(true)
    return new Set(parse(svg).map(({ name }) => name))
  }
  const usual = tagsOf('a')
  fc.assert(
    fc.property(fc.string({ unit }), (words) => {
      expect(tagsOf(`a${words}`)).toEqual(usual)
    }),
    { seed: 1 },
  )
  expect(textsOf(boardSvg(labelled('<b>&"\0😀')), 'title')[0]).toBe('<b>&" 😀')
})

test.each([
  ['Greed', ['Greed']],
  ['קרא ספרים של Harry!', ['\u2067קרא ספרים\u2069', '\u2067של Harry!\u2069']],
  ['Say שלום', ['Say שלום']],
  ['Read 2 books every day', ['Read 2 books', 'every day']],
  ['Жадность и зависть', ['Жадность', 'и зависть']],
  ['贪婪使人跌落深渊', ['贪婪使人跌', '落深渊']],
  ['You forgot to feed the cat for a week', ['You forgot to', 'feed the cat f…']],
])('the label %j is set as %j', (label, lines) => {
  expect([...new Set(textsOf(boardSvg(labelled(label)), 'tspan'))]).toEqual(lines)
})

test('a picture holds only the parts of its typeface that it needs', () => {
  const faces = (label) => boardSvg(labelled(label)).match(/@font-face/g).length
  expect(['Café', 'Łuk', 'Łuk שלום'].map(faces)).toEqual([1, 2, 3])
})

test('tokens stand on their squares, and are named and described', () => {
  const svg = boardSvg(classic, { tokens: [14, 0], names: ['Ana', 'Bo'] })
  const { x, y } = anchorOf(gridOf(classic), 14)
  const [root, ...elements] = parse(svg)
  expect(elements.find((each) => each['data-seat'] === '0').transform).toContain(`(${x}.0 ${y}.0)`)
  expect(root['aria-label']).toContain(
    'Ana, red circle, on square 14. Bo, blue square, at the start',
  )
  expect(textsOf(svg).slice(-2)).toEqual(['Ana', 'Bo'])
})

test('a heat map shades squares by their values, and has a key', () => {
  const svg = boardSvg({ size: 4, jumps: [] }, { heat: [99, 1, 2, 5, Number.NaN] })
  const shades = parse(svg).filter(
    (each) => each.name === 'path' && !each.fill && each['fill-opacity'],
  )
  expect(shades.map((each) => each['fill-opacity'])).toEqual(['0.25', '1.00'])
  expect(textsOf(svg).slice(-2)).toEqual(['1 or fewer', '5 or more visits a game, for each player'])
})

test('auto is the light theme, with a dark value for each colour that differs', () => {
  const board = { ...labelled('a'), effects: [{ square: 4, effect: 'skipTurn' }] }
  board.jumps.push({ from: 7, to: 1, look: 'portal' }, { from: 6, to: 3 })
  const auto = boardSvg(board, { theme: 'auto' })
  const [rule] = /<style>@media.*?<\/style>/.exec(auto)
  const bare = auto.replace(rule, '').replace(' class="ladders-auto"', '')
  const darkOf = (name) => new RegExp(`${name}:(#\\w+)`).exec(rule)[1]
  const variable = /var\((.*?),(.*?)\)/g
  expect(bare.replace(variable, '$2')).toBe(boardSvg(board))
  expect(bare.replace(variable, (_, name) => darkOf(name))).toBe(boardSvg(board, { theme: 'dark' }))
})

test('a theme and an effect of your own are drawn', () => {
  const effects = { constructor: { name: 'constructor', apply: () => ({}) } }
  const json = { size: 9, jumps: [], effects: [{ square: 4, effect: 'constructor' }] }
  const board = unwrap(parseBoard(json, { effects: Object.values(effects) }))
  const theme = { ...themes.light, tiles: { ...themes.light.tiles, otherEffect: 'teal' } }
  expect(boardSvg(board, { theme })).toContain('fill="teal"')
})

test('words and digits follow the language', () => {
  const game = { ...messages.messages.game, 'drawing.start': 'ابدأ' }
  const text = createText(
    unwrap(compileCatalogue({ locale: 'ar-EG', messages: { ...messages.messages, game } })),
  )
  expect(textsOf(boardSvg(classic, { text }))).toEqual(expect.arrayContaining(['ابدأ', '١٠٠']))
})

test.each([{}, { look: 'portal' }])('a jump across the longest board stays small: %j', (look) => {
  const empty = { size: 10_000, columns: 1, jumps: [] }
  const jumps = [
    { from: 2, to: 9990, ...look },
    { from: 9999, to: 1, ...look },
  ]
  expect(boardSvg({ ...empty, jumps }).length - boardSvg(empty).length).toBeLessThan(50_000)
})

test.each([
  [{ size: 10_001, jumps: [] }, {}, 'up to 10,000 squares, and this board has 10,001'],
  [{ size: 9, columns: 0, jumps: [] }, {}, 'whole numbers above 0'],
  ['classic', {}, 'must be a Board'],
  [classic, { tokens: [101] }, 'from 0 to 100, not 101'],
  [classic, { tokens: [1, 2, 3, 4, 5, 6, 7] }, 'up to 6 tokens, not 7'],
  [classic, { theme: 'toString' }, 'no theme "toString"'],
])('what cannot be drawn is refused (%#)', (board, options, message) => {
  expect(() => boardSvg(board, options)).toThrow(message)
})
