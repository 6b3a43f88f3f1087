import { languages } from '@ladders/text/languages'
import type { Page } from '@playwright/test'
import { expect, expectAccessible, PHONE, test } from '../harness.ts'
import { button, expectSquares, openNewGame, roll, slowGame } from '../play/steps.ts'
import { download } from '../studio/studio.ts'
import { speaker } from './speaker.ts'

/** The paths of the scripts, styles and fonts that a page and its workers ask for from now on. */
function watchFiles(page: Page): string[] {
  const paths: string[] = []
  page.context().on('request', (request) => {
    if (request.url().includes('/_next/static/')) paths.push(new URL(request.url()).pathname)
  })
  return paths
}

for (const { tag, direction } of languages) {
  test(`a browser in ${tag} gets its first paint, its scripts and its fonts in that alone`, async ({
    visitor,
    request,
  }) => {
    const { page, say } = await speaker(await visitor({ locale: tag }), tag)
    const files = watchFiles(page)
    const html = await (await page.goto('/'))!.text()
    expect(html).toContain(`<html lang="${tag}" dir="${direction}"`)
    expect(html).toContain(say('home.friends'))
    // It has hydrated once it has a name, and the harness fails on a mismatch.
    await expect(page.getByLabel(say('home.name'))).not.toHaveValue('')
    await page.evaluate(() => document.fonts.ready)

    const site = tag === 'en' ? '/_next/' : `/lang/${tag}/`
    expect(files.filter((path) => !path.startsWith(site))).toEqual([])
    const scriptFonts = files.flatMap((path) => path.match(/devanagari|arabic/) ?? [])
    expect([...new Set(scriptFonts)]).toEqual({ hi: ['devanagari'], ar: ['arabic'] }[tag] ?? [])
    const scripts = files.filter((path) => path.endsWith('.js'))
    const code = await Promise.all(scripts.map(async (path) => (await request.get(path)).text()))
    for (const other of languages) {
      const words = (await speaker(page, other.tag)).say('frame.noAnswer')
      expect(code.join().includes(words), words).toBe(other.tag === tag)
    }
  })
}

test('each person at a table has their own language, and can change it in play', async ({
  visitor,
}) => {
  const ana = await visitor(PHONE)
  await openNewGame(ana, slowGame())
  const bo = await speaker(await visitor({ ...PHONE, locale: 'ar-EG' }), 'ar')
  await bo.page.goto(ana.url())
  await bo.field('lobby.yourName').fill('Ana')
  await bo.button('lobby.join').click()
  await expect(bo.page.getByText(bo.say('name-taken'))).toBeVisible()
  await bo.field('lobby.yourName').fill('Bo')
  await bo.button('lobby.join').click()
  await expect(ana.getByRole('button', { name: 'Remove Bo' })).toBeVisible()
  await button(ana, 'Start').click()
  await roll(ana)
  await expectSquares(bo.page, [1, 0])
  await expect(ana.getByText('Moves to 1.').first()).toBeAttached()
  await expect(bo.page.getByText(bo.say('turn.moves', { to: 1 })).first()).toBeAttached()

  const leftOf = async (square: string) =>
    (await bo.page.locator('.ladders-lettering').getByText(square, { exact: true }).boundingBox())!
      .x
  expect(await leftOf('1')).toBeLessThan(await leftOf('2'))

  await bo.button('play.menu').click()
  await bo.page.getByRole('button', { name: bo.say('frame.language') }).click()
  await expect(bo.page.getByRole('dialog').locator('[lang]')).toHaveText(
    languages.map(({ name }) => name),
  )
  await expectAccessible(bo.page)
  await button(bo.page, 'Español').click()
  const spanish = await speaker(bo.page, 'es')
  await expect(spanish.button('play.menu')).toBeVisible()
  await expect(bo.page.locator('html')).toHaveAttribute('dir', 'ltr')
  await bo.page
    .getByRole('button', { name: spanish.say('play.roll', { own: true, name: '' }) })
    .click()
  await expectSquares(ana, [1, 1])
  await expect(ana.locator('html')).toHaveAttribute('lang', 'en')

  const kept = (await bo.page.context().cookies()).find(({ name }) => name === 'language')!
  expect(kept).toMatchObject({ value: 'es', secure: false })
  expect(kept.expires).toBeGreaterThan(Date.now() / 1000 + 300 * 86_400)
  await bo.page.goto('/admin')
  await expect(bo.page.getByRole('heading', { name: 'Admin console' })).toBeVisible()
  await expect(bo.page.locator('html')).toHaveAttribute('lang', 'en')
})

test('a picture from the studio holds the font of its words', async ({ visitor }) => {
  const hindi = await speaker(await visitor({ locale: 'hi-IN' }), 'hi')
  await hindi.page.goto('/studio')
  await hindi.button('studio.export').click()
  const svg = String(await download(hindi.page, 'SVG'))
  expect(svg).toContain(hindi.say('drawing.start'))
  const [font] = await hindi.page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .flatMap(({ name }) => name.match(/.*devanagari.*/) ?? []),
  )
  const bytes = await (await hindi.page.request.get(font!)).body()
  expect(svg.includes(bytes.toString('base64'))).toBe(true)
})
