import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createGame, seededRandom, unwrap } from '@ladders/engine'
import { builtInBoard } from '@ladders/engine/boards'
import type { Page } from '@playwright/test'
import { expect } from '../harness.ts'
import { bin, run, STRICT } from './consumer.ts'
import { exampleFile } from './examples.ts'

/** The game that the examples play from a seed, played here without a break. */
function wholeGame(seed: string) {
  const options = { board: builtInBoard('classic'), players: ['Ana', 'Bo'] }
  const game = unwrap(createGame({ ...options, random: seededRandom(seed) }))
  unwrap(game.playToEnd())
  return game
}

/** A short game, with a ladder and a snake in its first rolls. */
const SEED = '#936'

export async function playByMessages(project: string): Promise<void> {
  const folder = join(project, 'bot')
  mkdirSync(folder)
  writeFileSync(join(folder, 'roll.ts'), exampleFile('roll.ts'))
  await run(folder, [bin(project, 'tsc'), ...STRICT, '--types', 'node', 'roll.ts'])
  const message = (name: string) => run(folder, ['node', 'roll.js', name], { SEED })
  const game = wholeGame(SEED)

  expect(await message('Bo')).toMatch(/turn/)
  const sentences: string[] = []
  for (const { seat, faces, to, blocked } of game.turns) {
    const name = game.players[seat]!
    sentences.push(await message(name))
    expect(sentences.at(-1)).toContain(`${name} rolled ${faces[0]}.`)
    if (!blocked) expect(sentences.at(-1)).toContain(`to ${to}`)
  }
  expect(sentences.join('')).toMatch(/Up the ladder.*Down the snake/s)
  expect(sentences.at(-1)).toContain(`${game.finishOrder[0]} wins!`)
  expect(await message('Ana')).toMatch(/over/)

  const pictures = readdirSync(folder).filter((file) => file.endsWith('.png'))
  expect(pictures).toHaveLength(game.turns.length)
  const positions = game.turns.map((_, index) => game.stateAt(index + 1)!.squares.join())
  const contents = pictures.map((file) => readFileSync(join(folder, file), 'base64'))
  expect(new Set(contents).size).toBe(new Set(positions).size)
  const flags = ['--players', 'Ana,Bo', '--no-title', '--width', '800', '--out', 'end.png']
  await run(folder, [
    bin(project, 'ladders'),
    'draw',
    'classic',
    '--tokens',
    positions.at(-1)!,
    ...flags,
  ])
  const [last, drawn] = [`roll-${pictures.length}.png`, 'end.png'].map((file) =>
    readFileSync(join(folder, file)),
  )
  expect(last!.equals(drawn!)).toBe(true)
}

/** Collects where an element's animations take it, 60 times a second, however few frames are drawn. */
function watchPlaces(element: Element): Set<string> {
  const places = new Set<string>()
  element.animate = (...given) => {
    const motion = Element.prototype.animate.apply(element, given)
    const began = performance.now()
    const path = new Map<number, string>()
    for (let ms = 0; ms < Number(motion.effect!.getComputedTiming().endTime); ms += 1000 / 60) {
      motion.currentTime = ms
      const { x, y } = element.getBoundingClientRect()
      path.set(ms, `${Math.round(x)} ${Math.round(y)}`)
    }
    motion.currentTime = 0
    // One that is cut short counts only as far as it had time to go.
    const collect = () => {
      for (const [ms, place] of path) if (ms <= performance.now() - began) places.add(place)
    }
    motion.finished.then(collect, collect)
    return motion
  }
  return places
}

export async function playVitePage(project: string, page: Page): Promise<void> {
  const folder = join(project, 'page')
  const source = exampleFile('main.tsx')
  expect(source.trimEnd().split('\n').length).toBeLessThanOrEqual(30)
  mkdirSync(folder)
  writeFileSync(join(folder, 'main.tsx'), source)
  writeFileSync(
    join(folder, 'index.html'),
    '<!doctype html><div id="root"></div><script type="module" src="/main.tsx"></script>',
  )
  const types = ['--jsx', 'react-jsx', '--types', 'vite/client', '--skipLibCheck', '--noEmit']
  await run(folder, [bin(project, 'tsc'), ...STRICT, ...types, 'main.tsx'])
  await run(folder, [bin(project, 'vite'), 'build'])

  await page.route('http://localhost/**', (route) => {
    const { pathname } = new URL(route.request().url())
    return route.fulfill({ path: join(folder, 'dist', pathname) })
  })
  await page.goto(`http://localhost/index.html${SEED}`)
  const game = wholeGame(SEED)
  const firstSnake = game.turns.findIndex(({ landed, to }) => to < landed)
  for (const { seat, faces, to, jumps } of game.turns.slice(0, firstSnake + 1)) {
    const token = page.locator(`[data-seat="${seat}"]`)
    const watching = await token.evaluateHandle(watchPlaces)
    await page.getByRole('button', { name: 'Roll' }).click()
    await expect(page.getByRole('status')).toContainText(
      `${game.players[seat]} rolled ${faces[0]}.`,
    )
    await expect(page.getByRole('img', { name: `Rolled ${faces[0]}` })).toBeVisible()
    // A token that only appeared on each stop would be seen in no more places than it has stops.
    if (jumps.length > 0) {
      expect(await watching.evaluate((places) => places.size)).toBeGreaterThan(faces[0]! + 4)
    }
    const number = (await page.getByText(String(to), { exact: true }).boundingBox())!
    const { x, y, width, height } = (await token.boundingBox())!
    const square = 560 / 10.3
    expect(Math.abs(x + width / 2 - (number.x + square / 2))).toBeLessThan(square / 2)
    expect(Math.abs(y + height / 2 - (number.y + square / 2))).toBeLessThan(square / 2)
  }
  const fonts = await page.evaluate(() =>
    [...document.fonts].filter(({ status }) => status === 'loaded').map(({ family }) => family),
  )
  expect(fonts.join()).toContain('Fredoka')
}

const SAMPLE = {
  name: 'Café & <friends>',
  size: 30,
  jumps: [
    { from: 3, to: 22, label: 'Read 2 books every day' },
    { from: 27, to: 1, label: 'קרא 2 ספרים!' },
    { from: 20, to: 5, look: 'portal' },
  ],
  effects: [{ square: 9, effect: 'skipTurn' }],
}

/** How many colour values differ between the command's PNG and its SVG as a browser shows it. */
export async function pictureDifference(
  project: string,
  page: Page,
  flags: string[],
): Promise<number> {
  writeFileSync(join(project, 'sample.json'), JSON.stringify(SAMPLE))
  const addresses = []
  for (const [file, type] of [
    ['sample.png', 'png'],
    ['sample.svg', 'svg+xml'],
  ] as const) {
    await run(project, [
      bin(project, 'ladders'),
      'draw',
      'sample.json',
      ...flags,
      '--force',
      '--out',
      file,
    ])
    addresses.push(`data:image/${type};base64,${readFileSync(join(project, file), 'base64')}`)
  }
  return page.evaluate(async (addresses) => {
    // The SVG comes last, so it is painted the moment that it has loaded, as an export would.
    const images = []
    for (const src of addresses) {
      images.push(Object.assign(new Image(), { src }))
      await images.at(-1)!.decode()
    }
    const { width, height } = images[0]!
    const [png, svg] = images.map((image) => {
      const context = new OffscreenCanvas(width, height).getContext('2d')!
      context.fillRect(0, 0, width, height)
      context.drawImage(image, 0, 0, width, height)
      return context.getImageData(0, 0, width, height).data
    })
    const near = [-2, -1, 0, 1, 2].flatMap((down, _, steps) =>
      steps.map((across) => 4 * (down * width + across)),
    )
    // An edge may fall a little differently, and then has a shade between those around it.
    const isAmong = (shade: number, other: Uint8ClampedArray, at: number) =>
      near.some((step) => other[at + step]! > shade - 40) &&
      near.some((step) => other[at + step]! < shade + 40)
    let differing = 0
    for (let at = 0; at < png!.length; at++) {
      if (!isAmong(png![at]!, svg!, at) || !isAmong(svg![at]!, png!, at)) differing++
    }
    return differing
  }, addresses)
}
