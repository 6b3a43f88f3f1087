import { existsSync, readFileSync } from 'node:fs'
import type { RequestListener } from 'node:http'
import { join } from 'node:path'
import { type BrowserContext, chromium, type Page } from '@playwright/test'
import { chromiumOptions, HOME_NETWORK_HOST } from '../chromium.ts'
import { test as base, expect, expectAccessible } from '../harness.ts'
import { button, call, openNewGame, roll, rollButton, slowGame } from '../play/steps.ts'
import { dropFile, makeSet, rowsOn } from '../questions/steps.ts'
import { standingIn } from '../stand-in.ts'
import { editorOf, figuresOn, fixSeed, openStudioWith, SMALL } from '../studio/studio.ts'
import { cachesOf, expectReady, WITH_WORKER } from './steps.ts'

const BUILT = join(import.meta.dirname, '../../apps/web/out')
const NEEDS_SERVER = 'This needs a connection'

/** `restart` starts a browser on the test's one profile, after closing the last. */
const test = base.extend<{ restart: (baseURL: string) => Promise<Page> }>({
  // Asking for `browser` is what paces taps, even when this test is the first to run.
  restart: async ({ browser: _ }, use, info) => {
    const errors: Error[] = []
    let context: BrowserContext | undefined
    await use(async (baseURL) => {
      await context?.close()
      const options = { ...chromiumOptions(), ...WITH_WORKER, baseURL }
      context = await chromium.launchPersistentContext(info.outputPath('profile'), options)
      context.on('weberror', (thrown) => errors.push(thrown.error()))
      return context.newPage()
    })
    await context?.close()
    expect(errors).toEqual([])
  },
})

const heading = (page: Page) => page.getByRole('heading', { level: 1 })

test('after one visit it installs, and works with the server gone', async ({
  ownServer,
  restart,
}) => {
  test.slow()
  const server = await ownServer()
  let page = await restart(server.url)
  await page.goto('/privacy')
  await expectReady(page)
  const kept = await cachesOf(page)

  await test.step('the browser would install it', async () => {
    const session = await page.context().newCDPSession(page)
    expect(await session.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] })
    const { errors, data } = await session.send('Page.getAppManifest')
    expect(errors).toEqual([])
    expect(JSON.parse(data!)).toMatchObject({ lang: 'en', display: 'standalone' })
    await expect(button(page, 'Install the app')).toBeVisible()
    await expectAccessible(page)
  })

  const [code, set] =
    await test.step('it keeps built files alone, and none of the console', async () => {
      const code = await openNewGame(page, {
        ...slowGame(),
        seats: [{ name: 'Ana' }, { bot: true }],
        start: true,
      })
      await roll(page)
      const id = await makeSet(page)
      await page.getByRole('switch', { name: 'Keep on this device' }).click()
      await page.goto(`/q/${await call(page, 'sets.share', { id, shared: true })}`)
      await expect(rowsOn(page)).toHaveCount(2)
      const admin = await page.goto('/admin')
      expect(admin!.fromServiceWorker()).toBe(false)
      await expect(page.getByLabel('Password')).toBeVisible()

      expect(await cachesOf(page)).toEqual(kept)
      expect(kept).toHaveLength(1)
      expect(kept[0]!.filter((path) => !existsSync(join(BUILT, path)))).toEqual([])
      expect(kept[0]!.filter((path) => /admin|^\/lang\//.test(path))).toEqual([])
      const callsAdmin = (path: string) =>
        /\.admin\.\w+\./.test(readFileSync(join(BUILT, path), 'utf8'))
      expect(kept[0]!.filter(callsAdmin)).toEqual([])
      return [code, id]
    })

  await server.kill()
  page = await restart(server.url)

  await test.step('what needs the server says so', async () => {
    await page.goto('/')
    await expect(page.getByText('Offline. Games on this device')).toBeVisible()
    await page.getByLabel('Got a code?').fill(code)
    await button(page, 'Join').click()
    await expect(page.getByText(NEEDS_SERVER)).toBeVisible()
    for (const path of ['/account', '/teach', '/b/someones-board']) {
      await page.goto(path)
      await expect(page.getByText(NEEDS_SERVER).first()).toBeVisible()
    }
    for (const path of [`/g/${code}`, `/r/${code}`, `/t/${code}`]) {
      await page.goto(path)
      await expect(page.getByText(/not answering/)).toBeVisible()
      await expect(page.getByRole('link', { name: 'Ladders home' })).toBeVisible()
    }
  })

  await test.step('the studio imports, works out, generates and prints', async () => {
    await fixSeed(page)
    await openStudioWith(page, SMALL)
    await expect(figuresOn(page)).toContainText(/\d/)
    await button(page, 'Save').click()
    await expect(page.getByText(NEEDS_SERVER)).toBeVisible()
    await page.reload()
    await button(page, 'New').click()
    await button(page, 'Generate').click()
    await button(page, 'Make a board').click()
    await button(page, 'Use this board').click()
    await button(page, 'Export').click()
    const download = page.waitForEvent('download')
    await page.getByRole('button', { name: /PNG/ }).click()
    expect(readFileSync(await (await download).path()).toString('latin1', 1, 4)).toBe('PNG')
    await page.emulateMedia({ media: 'print' })
    await expect(page.locator('.print-sheet svg').first()).toBeVisible()
    await page.emulateMedia({ media: null })
    await page.keyboard.press('Escape')
    await button(page, 'Play this board').click()
    await roll(page)
  })

  await test.step('a built-in board is copied from the gallery', async () => {
    await page.goto('/boards')
    await page.getByRole('link', { name: /^Junior/ }).click()
    await button(page, 'Copy and edit').click()
    await expect(editorOf(page)).toHaveAccessibleName(/30 squares/)
  })

  await test.step('a kept set, a file and arithmetic are played', async () => {
    await page.goto('/questions')
    await page.getByRole('link', { name: 'Capitals' }).click()
    await expect(page).toHaveURL(`/q/${set}`)
    await button(page, 'Play on this device').click()
    await expect(page.getByText('Capitals: 2 questions.')).toBeVisible()
    await page.getByRole('radio', { name: 'Times tables' }).click()
    await expect(page.getByText('Times tables: 2, 5, 10: 36 questions.')).toBeVisible()
    await dropFile(page, 'French.txt', 'chien\tdog\nchat\tcat\noiseau\tbird')
    await button(page, 'Use these questions').click()
    await expect(page.getByText('French: 3 questions.')).toBeVisible()
    await expect(page.getByRole('radio', { name: 'French 3 questions' })).toBeChecked()
    await button(page, 'Start').click()
    await expect(rollButton(page)).toBeVisible()
  })

  const standIns: Record<string, RequestListener> = {
    'a line that never answers': () => undefined,
    'a proxy’s 502': (_request, response) => response.writeHead(502).end('Bad gateway'),
    'a hotel’s sign-in page': (_request, response) => response.end('<h1>Welcome, guest</h1>'),
  }
  for (const [name, answer] of Object.entries(standIns)) {
    await test.step(`it opens behind ${name}`, () =>
      standingIn(server.port, answer, async () => {
        await page.goto('/boards')
        await expect(page.getByRole('link', { name: /^Junior/ })).toBeVisible()
        await page.getByRole('link', { name: 'My games' }).click()
        await expect(page.getByText('On this device only').first()).toBeVisible()
        await page.getByRole('link', { name: 'Play', exact: true }).click()
        await expect(heading(page)).toHaveText(/Snakes/)
        await button(page, 'Play a bot Game of skill').click()
        await expect(rollButton(page)).toBeVisible()
      }))
  }
  expect(await cachesOf(page)).toEqual(kept)
})

test('over plain HTTP there is no worker, and a game plays as ever', async ({
  visitor,
  server,
}) => {
  const page = await visitor({
    ...WITH_WORKER,
    baseURL: `http://${HOME_NETWORK_HOST}:${server.port}`,
  })
  await page.goto('/')
  expect(await page.evaluate(() => 'serviceWorker' in navigator)).toBe(false)
  await button(page, 'Play a bot Game of luck').click()
  await roll(page)
})
