import { readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { verifyGame } from '@ladders/fair-dice'
import type { Page } from '@playwright/test'
import { expect, expectAccessible, PHONE, test } from '../harness.ts'
import {
  BY_THE_CLOCK,
  button,
  call,
  connection,
  doubleTap,
  expectSquares,
  FORK_GAME,
  moveButtons,
  openNewGame,
  roll,
  rollButton,
  slowGame,
  startForTwo,
  winnerHeading,
} from './steps.ts'

const CLIMB = 'Move 1 to 11, then up the ladder to 13'
const SLIDE = 'Move back 1 to 9, then down the snake to 3'

const lit = (page: Page, square: number) => page.locator(`[data-landed="${square}"]`)
const announced = (page: Page) => page.getByRole('log', { name: 'Announcements' })

/** Ana and Bo on one device, both on 10, with Ana about to roll her first choice. */
async function reachFork(page: Page, game = {}, origin = ''): Promise<string> {
  const seats = [{ name: 'Ana' }, { name: 'Bo' }]
  const code = await openNewGame(page, { ...FORK_GAME, seats, ...game }, origin)
  await button(page, 'Start').click()
  await expect(rollButton(page)).toBeVisible()
  for (const index of [0, 1]) await call(page, 'games.roll', { code, index })
  await expect(page.getByText('Bo rolled 1.').first()).toBeVisible()
  return code
}

test('one tap starts a game of skill, with hints', async ({ visitor }) => {
  const page = await visitor(PHONE)
  await page.goto('/')
  await button(page, 'Play a bot Game of skill').tap()
  await expect(rollButton(page)).toBeVisible()
  const game = await call(page, 'games.get', { code: page.url().split('/').at(-1) }, 'GET')
  expect(game).toMatchObject({
    rules: { choose: 'die', dice: { count: 2 } },
    options: { hints: true },
    seats: [{ level: null }, { level: 'fair' }],
  })
})

test('the results of a game of skill lead to the perfect bot in one tap', async ({ visitor }) => {
  const page = await visitor(PHONE)
  const players = page.getByRole('list', { name: 'Players' })
  const board = { size: 14, jumps: [{ from: 1, to: 14 }] }
  const seats = [{ name: 'Ana' }, { bot: true }]
  const first = await openNewGame(page, { ...FORK_GAME, board, seats, start: true })
  await expect(players).toContainText('RoboFair')
  await roll(page)
  await doubleTap(button(page, 'Play the perfect bot'), () => expect(players).toBeVisible())
  await expect(players).toContainText('RoboPerfect')
  const { games } = await call(page, 'games.mine', {}, 'GET')
  expect(games).toHaveLength(2)
  const game = await call(page, 'games.get', { code: page.url().split('/').at(-1) }, 'GET')
  expect(game).toMatchObject({ board, rules: FORK_GAME.rules, options: { hints: true } })

  await page.goBack()
  await expect(page).toHaveURL(`/g/${first}`)
  await expect(winnerHeading(page)).toBeVisible()
})

test('a roll whose steps all go nowhere is played without asking', async ({ visitor }) => {
  const page = await visitor(PHONE)
  let isRead = false
  await page.routeWebSocket(/trpc/, (socket) => {
    const server = socket.connectToServer()
    socket.onMessage(async (message) => {
      while (message.includes('games.choose') && !isRead) await sleep(50)
      server.send(message)
    })
  })
  const rules = { dice: { count: 2, sides: 6 }, choose: 'die', enterOn: [6] }
  const seats = [{ name: 'Ana' }, { name: 'Bo' }]
  await openNewGame(page, {})
  // Five first rolls in nine show two faces and no six.
  for (let stuck = false; !stuck; ) {
    const game = { requestId: crypto.randomUUID(), rules, seats, start: true }
    const { code } = await call(page, 'games.create', game)
    await page.goto(`/g/${code}`)
    await expect(rollButton(page)).toBeVisible()
    const { type, faces } = await call(page, 'games.roll', { code, index: 0 })
    stuck = type === 'decision' && !faces.includes(6)
  }
  await expect(announced(page)).toContainText(/Ana rolled \d and \d, and cannot move\./)
  await expect(moveButtons(page)).toHaveCount(0)
  isRead = true
  await expect(button(page, 'Roll, Bo!')).toBeVisible()
  await expectSquares(page, [0, 0])
})

test('a game of luck loads nothing of choices', async ({ visitor, request }) => {
  for (const [game, loads] of [
    [slowGame(), false],
    [FORK_GAME, true],
  ] as const) {
    const page = await visitor()
    const scripts = new Set<string>()
    const code = await openNewGame(page, { ...game, seats: [{ name: 'Ana' }, { name: 'Bo' }] })
    await page.waitForLoadState()
    page.on('request', (sent) => sent.url().endsWith('.js') && scripts.add(sent.url()))
    await page.goto(`/g/${code}`)
    await button(page, 'Start').click()
    await roll(page)
    await expect(page.getByText('chance to win').first()).toBeAttached()
    const texts = await Promise.all(
      [...scripts].map(async (url) => (await request.get(url)).text()),
    )
    expect(texts.join().includes('Pick your move')).toBe(loads)
  }
})

test('a whole game against a perfect bot, from the lobby to the review', async ({ visitor }) => {
  const page = await visitor(PHONE)
  const board = { size: 20, columns: 5, jumps: [{ from: 17, to: 9 }] }
  await openNewGame(page, { board })
  await button(page, 'Add a bot').click()
  await expect(page.getByText('Bot', { exact: true })).toBeVisible()
  await expect(page.getByRole('radio', { name: 'Perfect' })).toHaveCount(0)
  await page.getByRole('radio', { name: /^Skill/ }).click()
  await page.getByRole('radio', { name: 'Perfect' }).click()
  await expect(page.getByRole('radio', { name: 'Perfect' })).toBeChecked()
  await expect(page.getByRole('switch', { name: 'Allow hints' })).not.toBeChecked()
  await expectAccessible(page)
  await button(page, 'Start').click()

  for (;;) {
    await expect(
      rollButton(page).or(moveButtons(page)).or(winnerHeading(page)).first(),
    ).toBeVisible()
    if (await winnerHeading(page).isVisible()) break
    if (await moveButtons(page).first().isVisible()) await page.keyboard.press('a')
    else if (await rollButton(page).isVisible()) await page.keyboard.press('Enter')
    await page.waitForTimeout(150)
  }

  await expect(button(page, 'Play the perfect bot')).toHaveCount(0)
  await expect(button(page, 'Dice verified')).toBeVisible()
  await button(page, 'Review the game').click()
  const [own, bot] = [0, 1].map((seat) =>
    page.getByRole('region', { name: 'Review' }).getByRole('listitem').nth(seat),
  )
  await expect(own).toContainText(/\d+ of \d+ picks|No picks that mattered/)
  await expect(bot).toContainText(/(?<!\d)(\d+) of \1 picks|No picks that mattered/)
  await expect(bot).toContainText('Own choices0%')
  await expectAccessible(page)
})

test('two people see each other choose, and the review finds the blunder', async ({ visitor }) => {
  const [ana, bo] = [await visitor(PHONE), await visitor({ reducedMotion: 'no-preference' })]
  await startForTwo(ana, bo, FORK_GAME)
  for (const page of [ana, bo, ana]) await roll(page)

  await expect(button(ana, CLIMB)).toBeVisible()
  await expect(button(ana, 'Hint')).toHaveCount(0)
  await expect(announced(bo)).toContainText(`Ana rolled 1, and is picking a move…${CLIMB}${SLIDE}`)
  await expect(moveButtons(bo)).toHaveCount(0)
  await lit(bo, 11).click({ force: true })
  await expectAccessible(ana)
  await lit(ana, 9).tap()
  await expectSquares(bo, [3, 10])
  await expect(lit(bo, 9)).toHaveCount(0)

  for (const page of [bo, ana, bo]) {
    await roll(page)
    await moveButtons(page).first().click()
  }
  await expect(winnerHeading(ana)).toHaveText('Bo wins!')

  await button(ana, 'Review the game').click()
  const review = ana.getByRole('region', { name: 'Review' })
  await expect(review.getByRole('listitem').first()).toContainText('Own choices−100%')
  await expect(review.getByRole('button', { name: 'Ana, roll 3 Cost 100%' })).toBeVisible()
  await expect(review).toContainText(`Better: 100% to win${CLIMB}`)
  await expect(review).toContainText(`Played: 0% to win${SLIDE}`)
  await expect(review.locator('[data-landed]')).toHaveCount(2)
  await expectAccessible(ana)

  await bo.goto(`${bo.url()}?turn=3`)
  await expect(bo.getByRole('region', { name: 'Replay' })).toContainText(`Not picked: ${CLIMB}.`)
  await expect(lit(bo, 11)).toHaveAttribute('data-faded')

  await button(bo, 'Dice verified').click()
  const downloading = bo.waitForEvent('download')
  await bo.getByRole('button', { name: /^Download (the )?game/ }).click()
  const file = JSON.parse(readFileSync(await (await downloading).path(), 'utf8'))
  expect(file.turns.map(({ step }) => step)).toEqual([undefined, undefined, -1, 1, 1, 1])
  expect(verifyGame(file).ok).toBe(true)
})

test('among three players, hints and the review count in turns', async ({ visitor }) => {
  const page = await visitor(PHONE)
  const seats = ['Ana', 'Bo', 'Cy'].map((name) => ({ name }))
  const code = await reachFork(page, { seats, options: { hints: true } })
  for (const index of [2, 3]) await call(page, 'games.roll', { code, index })
  await button(page, 'Hint').click()
  await expect(page.getByText('Best is 1: 2 turns to go.')).toBeVisible()
  for (const [later, step] of [-1, 1, 1, 1, 1].entries()) {
    await call(page, 'games.roll', { code, index: 3 + later })
    await call(page, 'games.choose', { code, index: 3 + later, step })
  }
  await button(page, 'Review the game').click()
  // One turn to slide to 3, and two more back to the ladder on 1, which returns to 10.
  await expect(button(page, 'Ana, roll 4 Cost 3 turns')).toBeVisible()
  await expect(page.getByRole('region', { name: 'Review' })).not.toContainText('The dice')
})

test('the keyboard picks, and pressing Roll again does not', async ({ visitor }) => {
  const page = await visitor()
  await reachFork(page, { options: { hints: true } })
  await page.keyboard.press('Enter')
  await expect(page.getByRole('group', { name: 'Your moves' })).toBeFocused()
  await expect(announced(page)).toContainText(`Rolled 1Ana, pick your move!${CLIMB}${SLIDE}`)
  await expect(button(page, CLIMB)).toBeEnabled()
  for (const key of ['Enter', 'Space', 'h']) await page.keyboard.press(key)
  await expect(page.getByText('Best is 1: 100% to win.')).toBeVisible()
  await expect(button(page, SLIDE)).toHaveAccessibleDescription('0% to win')
  await page.keyboard.press('b')
  await expectSquares(page, [3, 10])

  await expect(button(page, 'Roll, Bo!')).toBeFocused()
  await page.keyboard.press('Space')
  await expect(button(page, CLIMB)).toBeEnabled()
  await expect(page.getByText('Best is')).toHaveCount(0)
  for (const key of ['Tab', 'Enter']) await page.keyboard.press(key)
  await expectSquares(page, [3, 13])
})

test('a double tap on Roll picks nothing, and one on a move rolls nothing', async ({ visitor }) => {
  const page = await visitor(PHONE)
  await reachFork(page)
  await doubleTap(rollButton(page), () => expect(button(page, CLIMB)).toBeVisible())
  await expectSquares(page, [10, 10])
  await doubleTap(button(page, CLIMB), () => expect(button(page, 'Roll, Bo!')).toBeVisible())
  await expect(button(page, 'Roll, Bo!')).toBeVisible()
  await expectSquares(page, [13, 10])
})

test('an open choice outlasts a reload, a second tab and a crash', async ({
  visitor,
  ownServer,
}) => {
  const [server, page] = [await ownServer(), await visitor(PHONE)]
  await reachFork(page, {}, server.url)
  await roll(page)
  await expect(moveButtons(page)).toHaveCount(2)
  await page.reload()
  await expect(moveButtons(page)).toHaveCount(2)

  await server.kill()
  await expect(connection(page)).toHaveText('Reconnecting')
  await expect(lit(page, 11)).toBeVisible()
  await server.start()
  await expect(button(page, CLIMB)).toBeVisible()

  const second = await page.context().newPage()
  await second.goto(page.url())
  await button(second, SLIDE).click()
  await expectSquares(page, [3, 10])
  await expect(moveButtons(page)).toHaveCount(0)
})

test('a pick that is lost with the connection is sent again', async ({ visitor }) => {
  const page = await visitor(PHONE)
  let lost = 0
  await page.routeWebSocket(/trpc/, (socket) => {
    const server = socket.connectToServer()
    socket.onMessage((message) => {
      if (message.includes('games.choose') && lost++ === 0) void socket.close()
      else server.send(message)
    })
  })
  await reachFork(page)
  await roll(page)
  await button(page, SLIDE).click()
  await expectSquares(page, [3, 10])
  expect(lost).toBeGreaterThan(1)
})

test('the clock picks for a slow player, who is told', async ({ visitor }) => {
  const page = await visitor(PHONE)
  const code = await reachFork(page, { options: { clockSeconds: 5 } })
  await call(page, 'games.roll', { code, index: 2 })
  await expect(page.getByRole('timer')).toHaveAccessibleName(/seconds? to pick/)
  await expect(announced(page)).toContainText(
    /Up the ladder to 13! \((Rolled and p|P)icked for them/,
    BY_THE_CLOCK,
  )
  await call(page, 'games.roll', { code, index: 3 })
  await call(page, 'games.choose', { code, index: 3, step: -1 })
  await call(page, 'games.roll', { code, index: 4 })
  await expect(page.getByText('Your last one was picked for you').first()).toBeVisible()
})

test('a zoomed board brings the lit squares into view, and they can be tapped', async ({
  visitor,
}) => {
  const page = await visitor(PHONE)
  const code = await reachFork(page, { board: { size: 400, jumps: [{ from: 1, to: 310 }] } })
  for (let step = 0; step < 3; step++) await button(page, 'Zoom in').press('Enter')
  await page
    .getByRole('region', { name: 'Enlarged board' })
    .evaluate((frame) => frame.scrollTo(0, 9999))
  await call(page, 'games.roll', { code, index: 2 })
  for (const square of [309, 311]) await expect(lit(page, square)).toBeInViewport({ ratio: 0.99 })
  await lit(page, 309).tap()
  await expectSquares(page, [309, 310])
})
