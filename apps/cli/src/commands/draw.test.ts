import { existsSync, readFileSync } from 'node:fs'
import { analyzeInDetail } from '@ladders/analysis'
import { boardSvg } from '@ladders/board'
import { unwrap } from '@ladders/engine'
import { builtInBoard } from '@ladders/engine/boards'
import { expect, test } from 'vitest'
import { fileOf, ladders, pathOf, refusal } from '../test-kit.ts'

const classic = builtInBoard('classic')
const read = (name) => readFileSync(pathOf(name), 'utf8')

test('an SVG has the tokens, names, theme and title asked for', async () => {
  await ladders('draw classic --tokens 14,0 --players Ana,Bo --theme ink --title Ours --out a.svg')
  const options = { tokens: [14, 0], names: ['Ana', 'Bo'], theme: 'ink', title: 'Ours' }
  expect(read('a.svg')).toBe(boardSvg(classic, options))
})

test('--players may be a number, as in play', async () => {
  await ladders('draw classic --players 2 --no-title --out two.svg')
  const names = ['Player 1', 'Player 2']
  expect(read('two.svg')).toBe(boardSvg(classic, { tokens: [0, 0], names }))
})

test('the heat map follows the house rules', async () => {
  await ladders('draw classic --heat --finish bounce --no-title --out heat.svg')
  const heat = unwrap(analyzeInDetail(classic, { finish: 'bounce' })).squareHits
  expect(read('heat.svg')).toBe(boardSvg(classic, { heat }))
})

test('a PNG has the width asked for, and a letter that no font has is told of', async () => {
  const { out, err } = await ladders(
    'draw - --size 20 --title \u{1E4D0} --width 300 --out b.PNG --json',
    '3 -> 9',
  )
  const png = readFileSync(pathOf('b.PNG'))
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16)]).toEqual(['PNG', 300])
  expect(JSON.parse(out)).toMatchObject({
    format: 'png',
    width: 300,
    height: png.readUInt32BE(20),
  })
  expect(err).toContain('No font here can draw \u{1E4D0}.')
})

test('only --force replaces a file', async () => {
  fileOf('kept.svg', 'mine')
  expect(await refusal('draw classic --out kept.svg')).toContain('--force')
  expect(read('kept.svg')).toBe('mine')
  await ladders('draw classic --out kept.svg --force')
  expect(read('kept.svg')).toBe(boardSvg(classic, { title: 'Classic' }))
})

test.each([
  ['classic --out no.jpg', 'cannot write .jpg; use .svg or .png'],
  ['classic --tokens 101 --out no.svg', 'from 0 to 100, not 101'],
  ['classic --tokens 1,2 --players Ana --out no.svg', 'one name for each square'],
  ['classic --width 500 --out no.svg', '--width is for a PNG'],
  ['classic --width 1e6 --out no.png', 'not 1000000'],
  ['- --size 20000 --heat --out no.png', 'up to 10,000 squares'],
])('draw %s is refused', async (words, message) => {
  expect(await refusal(`draw ${words}`, '3 -> 9')).toContain(message)
  expect(existsSync(pathOf(words.split(' ').at(-1)))).toBe(false)
})
