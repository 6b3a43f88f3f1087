import { builtInBoard } from '@ladders/engine/boards'
import { createCanvas, loadImage } from '@napi-rs/canvas'
import { expect, test } from 'vitest'
import { anchorOf, gridOf, TOKEN_LOOKS, themes } from '../index.ts'
import { boardPng } from './index.ts'

const classic = builtInBoard('classic')

/** The colours in a box of the board's own units, from a picture drawn at their size. */
async function coloursIn(options, { x, y }, side) {
  const { box } = gridOf(classic)
  const image = await loadImage((await boardPng(classic, { ...options, width: box.width })).bytes)
  const context = createCanvas(image.width, image.height).getContext('2d')
  context.drawImage(image, 0, 0)
  const { data } = context.getImageData(x - box.x, y - box.y, side, side)
  const pixels = Buffer.from(data).toString('hex').match(/.{8}/g)
  return new Set(pixels.map((pixel) => `#${pixel.slice(0, 6)}`))
}

test('a token is painted on its square, and a number on its tile', async () => {
  const tokens = [0, 70]
  expect(await coloursIn({ tokens }, anchorOf(gridOf(classic), 70), 20)).toContain(
    TOKEN_LOOKS[1].colour,
  )
  const corner = { x: 105, y: 5 }
  expect(await coloursIn({ theme: 'auto' }, corner, 40)).toContain(themes.light.text)
  expect(await coloursIn({ detail: 'thumbnail' }, corner, 40)).not.toContain(themes.light.text)
})

test('the included scripts are drawn, and a letter that no font has is named', async () => {
  const names = ['Čech Việt', 'Ελένη', 'Змея', 'שלום', 'محمد', 'साँप सीढ़ी']
  const title = 'Rare \u{1E4D0}'
  const { missingLetters } = await boardPng({ size: 4, jumps: [] }, { names, title })
  expect(missingLetters).toEqual(['\u{1E4D0}'])
})

test('a size follows the board, within limits', async () => {
  expect(await boardPng({ size: 4, jumps: [] })).toMatchObject({ width: 460, height: 592 })
  const row = { size: 2000, columns: 2000, jumps: [] }
  expect(await boardPng(row, { detail: 'thumbnail' })).toMatchObject({ width: 32_000 })
  for (const width of [0, 1.5, 10_000]) {
    await expect(boardPng(classic, { width })).rejects.toThrow(`from 1 to 9694, not ${width}.`)
  }
})
