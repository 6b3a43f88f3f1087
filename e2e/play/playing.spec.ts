import { recordText } from '../changing-page.ts'
import { expect, PHONE, test } from '../harness.ts'
import {
  BY_THE_CLOCK,
  button,
  call,
  connection,
  doubleTap,
  expectSquares,
  openNewGame,
  play,
  roll,
  rollButton,
  slowGame,
  squaresOn,
  startForTwo,
  winnerHeading,
} from './steps.ts'

const ON_ONE_DEVICE = { seats: [{ name: 'Ana' }, { name: 'Bo' }], start: true }

test('a double tap rolls once, even when the first earns another roll', async ({ visitor }) => {
  const page = await visitor(PHONE)
  const rules = { dice: { faces: [6] }, extraRoll: { on: 'six' } }
  const code = await openNewGame(page, { ...ON_ONE_DEVICE, board: { size: 60, jumps: [] }, rules })
  await expect(rollButton(page)).toBeVisible()
  await doubleTap(rollButton(page), () => expect(button(page, 'Roll again, Ana!')).toBeVisible())
  expect((await call(page, 'games.get', { code }, 'GET')).turns).toHaveLength(1)
})

test('a phone that goes offline says so, and catches up in its own seat without animation', async ({
  visitor,
}) => {
  const ana = await visitor()
  const bo = await visitor({ ...PHONE, reducedMotion: 'no-preference' })
  await startForTwo(ana, bo, slowGame())
  await bo.context().setOffline(true)
  await expect(connection(bo)).toHaveText('Reconnecting')
  await roll(ana)
  await expectSquares(ana, [1, 0])
  expect(await squaresOn(bo)).toEqual([0, 0])

  await bo.evaluate(() => {
    new MutationObserver(() => {
      if (document.querySelector('[data-moving]')) document.body.dataset.animated = 'yes'
    }).observe(document.body, { subtree: true, attributeFilter: ['data-moving'] })
  })
  await bo.context().setOffline(false)
  await expect(rollButton(bo)).toBeVisible()
  expect(await squaresOn(bo)).toEqual([1, 0])
  await expect(bo.locator('body')).not.toHaveAttribute('data-animated')
  await roll(bo)
  await expect(bo.locator('body')).toHaveAttribute('data-animated')

  await bo.reload()
  await roll(ana)
  await expect(rollButton(bo)).toBeVisible()
})

test('nothing tells the result while the token is still on its way', async ({ visitor }) => {
  const page = await visitor({ reducedMotion: 'no-preference' })
  const board = { size: 30, jumps: [{ from: 3, to: 30 }] }
  await openNewGame(page, { ...ON_ONE_DEVICE, board, rules: { dice: { faces: [3] } } })
  await expect(rollButton(page)).toBeVisible()
  const whileMoving = page.evaluate(
    () =>
      new Promise<string[]>((resolve) => {
        const texts: string[] = []
        new MutationObserver(() => {
          if (document.querySelector('[data-moving], [data-rolling]'))
            texts.push(document.querySelector('main')!.textContent)
          if (document.querySelector('[aria-label="Results"]')) resolve(texts)
        }).observe(document.body, { subtree: true, childList: true, attributes: true })
      }),
  )
  await rollButton(page).click()
  const texts = await whileMoving
  expect(texts.length).toBeGreaterThan(2)
  for (const text of texts) expect(text).not.toMatch(/Ana wins|Up the ladder|On 30|1st|100%/)
  await expect(winnerHeading(page)).toHaveText('Ana wins!')
  await expect(page.locator('canvas')).toBeAttached()
})

test('players react, mute, roll automatically, leave and come back', async ({ visitor }) => {
  const [ana, bo] = [await visitor(), await visitor(PHONE)]
  await startForTwo(ana, bo, slowGame())
  const players = await recordText(ana.getByRole('list', { name: 'Players' }))
  await button(bo, 'React').tap()
  await button(bo, '🐍').tap()
  await expect.poll(players).toContain('Bo: 🐍')

  await button(bo, 'Mute').tap()
  await button(bo, 'Auto-roll').tap()
  await roll(ana)
  await expectSquares(ana, [1, 1])
  // It would still be on when he comes back, and take his roll.
  await button(bo, 'Auto-roll').tap()
  await button(bo, 'Log').tap()
  await expect(bo.getByRole('dialog').getByRole('listitem')).toHaveText([
    /Bo rolled 1/,
    /Ana rolled 1/,
  ])
  await button(bo, 'Close').tap()

  await button(bo, 'Menu').tap()
  await button(bo, 'Leave game').tap()
  await button(bo, 'Leave').tap()
  await expect(button(bo, 'Play a bot Game of luck')).toBeVisible()
  await roll(ana)
  await expectSquares(ana, [2, 2])
  await expect(ana.getByRole('region', { name: 'Log' })).toContainText('Rolled for them')

  await bo.goto(ana.url())
  await expect(button(bo, 'Mute')).toHaveAttribute('aria-pressed', 'true')
  await button(bo, 'Take my seat back').tap()
  await expect(button(bo, 'Ana’s turn')).toBeVisible()
  await roll(ana)
  await expect(rollButton(bo)).toBeVisible()
})

test('the turn clock counts down and rolls for a slow player', async ({ visitor }) => {
  const page = await visitor(PHONE)
  await openNewGame(page, { ...ON_ONE_DEVICE, ...slowGame(), options: { clockSeconds: 5 } })
  await expect(page.getByRole('timer')).toHaveText(/^[0-5]s$/)
  await expect(page.getByRole('log')).toContainText('Ana rolled 1', BY_THE_CLOCK)
})

test('a roll makes a sound, unless the page is muted', async ({ visitor }) => {
  const page = await visitor()
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super()
        window.audio = this
      }
    }
    const { start } = OscillatorNode.prototype
    OscillatorNode.prototype.start = function (when) {
      document.body.dataset.sounded = 'yes'
      start.call(this, when)
    }
  })
  await openNewGame(page, { ...ON_ONE_DEVICE, ...slowGame() })
  await button(page, 'Mute').click()
  // The chime for the first turn may have played already.
  await page.evaluate(() => delete document.body.dataset.sounded)
  await roll(page)
  await expectSquares(page, [1, 0])
  await expect(page.locator('body')).not.toHaveAttribute('data-sounded')
  await button(page, 'Mute').click()
  // A sound is dropped while the audio device is still opening.
  await page.waitForFunction(() => window.audio.state === 'running')
  await roll(page)
  await expect(page.locator('body')).toHaveAttribute('data-sounded')
})

test('the turn clock runs afresh after a restart of the server', async ({ visitor, ownServer }) => {
  const server = await ownServer()
  const page = await visitor({ baseURL: server.url })
  await openNewGame(page, { ...ON_ONE_DEVICE, ...slowGame(), options: { clockSeconds: 5 } })
  await expect(page.getByRole('timer')).toBeVisible()
  await server.kill()
  await page.waitForTimeout(7000)
  await server.start()
  await expect(page.getByRole('timer')).toHaveText('5s')
})

test('a phone that is slow to add its randomness against a bot is waited for', async ({
  visitor,
}) => {
  const page = await visitor(PHONE)
  await page.route('**/trpc/games.contribute', async (route) => {
    await page.waitForTimeout(7000)
    await route.continue()
  })
  await openNewGame(page, { ...slowGame(2), seats: [{ name: 'Ana' }, { bot: true }], start: true })
  await play([page])
  await expect(button(page, 'Dice verified')).toBeVisible()
})

test('simulated chances are marked, and exact ones are not', async ({ visitor }) => {
  for (const capture of [false, true]) {
    const page = await visitor(PHONE)
    const seats = [{ name: 'Ana' }, { name: 'Bo' }, { name: 'Cy' }]
    await openNewGame(page, { seats, start: true, rules: { capture } })
    await roll(page)
    const players = page.getByRole('list', { name: 'Players' })
    await expect(players).toContainText(capture ? /≈\d+% estimated chance/ : /[^≈\d]\d+% chance/)
    await button(page, 'Menu').tap()
    await expect(page.getByText('House rules')).toBeVisible()
    await expect(page.getByText('estimated by simulation')).toBeVisible({ visible: capture })
  }
})

test('a winner playing on among bots skips to the results', async ({ visitor }) => {
  const page = await visitor(PHONE)
  const seats = [{ name: 'Ana' }, ...Array(5).fill({ bot: true })]
  const board = { size: 5, jumps: [{ from: 1, to: 5 }] }
  const rules = { dice: { faces: [1] }, playOn: true }
  await openNewGame(page, { seats, start: true, board, rules })
  await roll(page)
  const skipped = page.waitForResponse('**/trpc/games.skipToEnd')
  await button(page, 'Skip to the results').tap()
  expect((await (await skipped).json()).result.data.status).toBe('finished')
  await expect(winnerHeading(page)).toHaveText('Ana wins!')
  await expect(button(page, 'Dice verified')).toBeVisible()
})

test('a backlog that comes in parts is shown only once it is whole', async ({ visitor }) => {
  const page = await visitor()
  await openNewGame(page, { ...ON_ONE_DEVICE, ...slowGame() })
  await expect(rollButton(page)).toBeVisible()
  let sendRest: (() => void) | undefined
  await page.routeWebSocket('**/trpc*', (socket) => {
    socket.connectToServer().onMessage((message) => {
      if (sendRest || !String(message).includes('"update"')) return socket.send(message)
      socket.send(String(message).replace('"type":"update"', '"type":"update","partial":true'))
      sendRest = () => socket.send(message)
    })
  })
  await page.reload()
  await expect.poll(() => sendRest).toBeDefined()
  await page.waitForTimeout(500)
  await expect(page.getByText('Finding your game')).toBeVisible()
  sendRest!()
  await expect(rollButton(page)).toBeVisible()
})

test('the log tells portals, effects and two dice in words', async ({ visitor }) => {
  const page = await visitor()
  const board = {
    size: 22,
    jumps: [{ from: 4, to: 10, look: 'portal', label: 'Shortcut' }],
    effects: [
      { square: 10, effect: 'rollAgain' },
      { square: 14, effect: 'skipTurn' },
    ],
  }
  await openNewGame(page, { ...ON_ONE_DEVICE, board, rules: { dice: { count: 2, faces: [2] } } })
  await roll(page)
  await roll(page)
  await expect(page.getByRole('region', { name: 'Log' }).getByRole('listitem')).toContainText([
    'Ana rolled 2 + 2 = 4. Moves to 14. This square costs a turn.',
    'Ana rolled 2 + 2 = 4. Moves to 4. Through the portal “Shortcut” to 10! Lucky square: roll again!',
  ])
})
