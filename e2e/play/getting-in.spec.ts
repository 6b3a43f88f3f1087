import { HOME_NETWORK_HOST } from '../chromium.ts'
import { expect, PHONE, test } from '../harness.ts'
import {
  button,
  call,
  confirm,
  join,
  openNewGame,
  play,
  roll,
  rollButton,
  SHORT_GAME,
  slowGame,
  squaresOn,
  winnerHeading,
} from './steps.ts'

test('one tap starts a game against a bot, which fits a phone and waits in My games', async ({
  visitor,
}) => {
  const page = await visitor(PHONE)
  await page.goto('/')
  await button(page, 'Play a bot Game of luck').tap()
  await expect(rollButton(page)).toBeInViewport({ ratio: 1 })
  await expect(page.getByRole('img', { name: /^Classic/ })).toBeInViewport({ ratio: 1 })
  const { scrollWidth, scrollHeight } = await page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement
    return { scrollWidth, scrollHeight }
  })
  expect([scrollWidth, scrollHeight]).toEqual([360, 640])

  await rollButton(page).tap()
  await expect(page.getByRole('log')).toContainText('Robo rolled')
  await expect(page.getByRole('list', { name: 'Players' })).toContainText(/\d+% chance to win/)
  const squares = await squaresOn(page)

  await page.goto('/games')
  await page.getByRole('link', { name: /Resume/ }).tap()
  await expect(rollButton(page)).toBeVisible()
  expect(await squaresOn(page)).toEqual(squares)
})

test('six players share phones and a bot, in any script, while a latecomer watches', async ({
  visitor,
}) => {
  const [host, guest, late] = [await visitor(PHONE), await visitor(PHONE), await visitor()]
  const code = await openNewGame(host, SHORT_GAME)
  await guest.goto('/')
  await guest.getByLabel('Got a code').fill(`${code.slice(0, 4)}-${code.slice(4)}`.toLowerCase())
  await button(guest, 'Join').tap()
  await guest.getByLabel('Your name').fill('ana')
  await button(guest, 'Join').tap()
  await expect(guest.getByLabel('Your name')).toHaveAccessibleDescription(/name/)
  await join(guest, host.url(), 'ليلى')
  await button(host, 'Add a bot').tap()
  // The list takes no other request until this one is answered, which can be after the bot shows.
  await expect(button(host, 'Add a bot')).not.toHaveAttribute('aria-busy')
  for (const [page, name] of [
    [guest, '<b>小明</b>'],
    [host, 'Zoë 🦊'],
    [host, 'आरव'],
  ] as const) {
    await button(page, 'Add a player here').tap()
    await page.getByLabel('Name', { exact: true }).fill(name)
    await button(page, 'Add').tap()
    await expect(page.getByRole('dialog')).toBeHidden()
  }
  await button(host, 'Move Robo up').tap()
  const names = ['Ana', 'Robo', 'ليلى', '<b>小明</b>', 'Zoë 🦊', 'आरव']
  await expect(guest.getByRole('region', { name: 'Players' }).locator('bdi')).toHaveText(names)
  await button(host, 'Start').tap()

  await expect(host.getByRole('list', { name: 'Players' }).locator('bdi')).toHaveText(names)
  await expect(rollButton(host)).toBeInViewport({ ratio: 1 })
  await late.goto(host.url())
  await expect(late.getByText('Watching', { exact: true })).toBeVisible()
  await expect(button(late, 'Ana’s turn')).toBeDisabled()
  await play([host, guest, late])
  await expect(host.getByRole('list', { name: 'Ranks' }).getByRole('listitem')).toHaveCount(6)
  await expect(button(late, 'Dice add up')).toBeVisible()
  await expect(button(late, 'Rematch')).toBeHidden()
})

test('the host picks a board and rules, sees the length change, and mends a trap', async ({
  visitor,
}) => {
  const [host, guest] = [await visitor(PHONE), await visitor()]
  await openNewGame(host, {})
  await join(guest, host.url(), 'Bo')
  const length = host.getByRole('status', { name: 'Typical length' })
  await expect(length).toHaveText('About 5 minutes')
  await host.getByRole('radio', { name: /^Quick/ }).tap()
  await expect(length).toHaveText('About 2 minutes')
  await host.getByRole('radio', { name: /^Serpents/ }).tap()
  await expect(guest.getByRole('heading', { name: 'Serpents' })).toBeVisible()
  await expect(guest.getByText('Two dice.')).toBeVisible()

  // Two dice cannot roll the 1 that an exact finish from 99 needs.
  await host.getByRole('radio', { name: /^Classic 100/ }).tap()
  await host.getByText('Make your own rules').tap()
  await host.getByRole('radio', { name: 'Exact roll' }).tap()
  await expect(host.getByText(/\b99\b.*\./).last()).toBeInViewport()
  await expect(button(host, 'Start')).toBeDisabled()
  await button(host, 'Bounce back from the last square').tap()
  await host.getByRole('switch', { name: 'Show chances to win' }).tap()
  await button(host, 'Start').tap()

  await roll(host)
  await roll(guest)
  await button(guest, 'Menu').click()
  await expect(guest.getByRole('dialog')).toContainText('you bounce back')
  await expect(guest.getByText('chance to win')).toHaveCount(0)
})

test('the host removes and shuffles players, and hosting passes on when they leave', async ({
  visitor,
}) => {
  const [host, bo] = [await visitor(), await visitor()]
  const code = await openNewGame(host, { seats: [{ name: 'Ana' }, { bot: true }] })
  await join(bo, host.url(), 'Bo')
  await confirm(host, 'Remove Bo', 'Remove')
  await expect(bo.getByRole('dialog', { name: 'You were removed' })).toContainText('join again')
  await button(bo, 'Stay and watch').click()
  await expect(bo.getByLabel('Your name')).toHaveValue('Bo')
  await button(bo, 'Join').click()
  await expect(bo.getByText('You’re in!')).toBeVisible()
  await expect(async () => {
    await button(host, 'Shuffle').click()
    const { seats } = await call(host, 'games.get', { code }, 'GET')
    expect(seats[0].name).not.toBe('Ana')
  }).toPass({ intervals: [50] })
  await confirm(host, 'Leave', 'Leave')
  await expect(bo.getByText('you are the host now')).toBeVisible()
  await expect(button(bo, 'Start')).toBeEnabled()
  await expect(button(host, 'Play with friends')).toBeEnabled()
})

test('an unfinished game comes first in My games, however many have ended since', async ({
  visitor,
}) => {
  const page = await visitor()
  await openNewGame(page, slowGame())
  for (let ended = 0; ended < 21; ended++) {
    const { code } = await call(page, 'games.create', {
      requestId: crypto.randomUUID(),
      seats: [{ name: 'Ana' }, { name: 'Bo' }],
      board: { size: 2, jumps: [] },
      rules: { dice: { faces: [2] } },
      start: true,
    })
    await call(page, 'games.contribute', { code, randomness: '0'.repeat(64) })
    await call(page, 'games.roll', { code, index: 0 })
  }
  await page.goto('/games')
  await expect(page.getByRole('region', { name: 'Still going' }).getByRole('link')).toHaveCount(1)
})

test('phones on a home network get links that they can reach, and load nothing from elsewhere', async ({
  visitor,
  ownServer,
}) => {
  const server = await ownServer((port) => ({ PUBLIC_URL: `http://${HOME_NETWORK_HOST}:${port}` }))
  const origin = `http://${HOME_NETWORK_HOST}:${server.port}`
  const [host, phone] = [await visitor({ baseURL: server.url }), await visitor(PHONE)]
  const origins = new Set<string>()
  const complaints: string[] = []
  phone.context().on('request', (request) => origins.add(new URL(request.url()).origin))
  phone.on('console', (message) => message.type() === 'error' && complaints.push(message.text()))

  const code = await openNewGame(host, SHORT_GAME)
  const link = `${origin}/g/${code}`
  await expect(host.getByLabel('Link to this game')).toHaveValue(link)
  await expect(host.getByRole('img', { name: `QR code for ${link}` })).toBeVisible()
  await join(phone, link, 'Bo')
  expect(await phone.evaluate(() => isSecureContext)).toBe(false)
  await button(phone, 'Copy').tap()
  await expect(button(phone, 'Copied')).toBeVisible()
  await button(host, 'Start').click()
  await play([host, phone])

  await expect(winnerHeading(phone)).toBeVisible()
  await expect(button(phone, 'Dice verified')).toBeVisible()
  await expect(phone.getByText('The turning point was')).toBeVisible()
  expect([...origins]).toEqual([origin])
  expect(complaints).toEqual([])
})

test('a link is found in a pasted message, and a wrong code leads back to the box', async ({
  visitor,
}) => {
  const [ana, bo] = [await visitor(), await visitor(PHONE)]
  await openNewGame(ana, {})
  await bo.goto('/g/BCDF2345')
  await bo.getByRole('link', { name: 'Try another code' }).tap()
  await bo.getByLabel('Got a code').fill(`Come and play at ${ana.url()}. See you there!`)
  await button(bo, 'Join').tap()
  await expect(bo.getByRole('heading', { level: 1 })).toHaveText('Ana’s game')
})

test('the home page takes no tap and no typing until it can act on them', async ({ visitor }) => {
  const page = await visitor(PHONE)
  let release = () => {}
  const released = new Promise<void>((resolve) => (release = resolve))
  await page.route('**/*.js', (route) => released.then(() => route.continue()))
  await page.goto('/', { waitUntil: 'commit' })
  await expect(button(page, 'Play a bot Game of luck')).toBeDisabled()
  await expect(page.getByLabel('Got a code')).toBeDisabled()
  release()
  await button(page, 'Play a bot Game of luck').tap()
  await expect(rollButton(page)).toBeVisible()
})

test('a start is explained to whoever had not joined, and a new host is shown as one', async ({
  visitor,
}) => {
  const [ana, bo, cy] = [await visitor(), await visitor(PHONE), await visitor(PHONE)]
  await openNewGame(ana, slowGame())
  await join(bo, ana.url(), 'Bo')
  await expect(button(bo, 'Remove Bo')).toBeHidden()
  await cy.goto(ana.url())
  await cy.getByLabel('Your name').fill('Cy')
  await button(ana, 'Start').click()
  await expect(cy.getByText('This game has started, so you are watching.')).toBeVisible()

  await expect(button(bo, 'Ana’s turn')).toBeVisible()
  await expect(bo.getByText('Host', { exact: true })).toBeHidden()
  await button(ana, 'Menu').click()
  await confirm(ana, 'Leave game', 'Leave')
  await expect(bo.getByText('Host', { exact: true })).toBeVisible()
  await expect(button(ana, 'Play with friends')).toBeEnabled()
})
