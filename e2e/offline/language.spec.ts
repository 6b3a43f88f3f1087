import type { Route } from '@playwright/test'
import arabic from '../../packages/text/messages/ar.json' with { type: 'json' }
import { expect, test } from '../harness.ts'
import { button } from '../play/steps.ts'
import { COPYING, cachesOf, expectReady, WITH_WORKER } from './steps.ts'

const { frame, home, offline } = arabic.messages

test('the copy follows a change of language, and the old one serves until then', async ({
  visitor,
  ownServer,
}) => {
  test.slow()
  const server = await ownServer()
  const page = await visitor({ ...WITH_WORKER, baseURL: server.url })
  await page.goto('/boards')
  await expectReady(page)

  await test.step('the line is cut before the new copy has arrived', async () => {
    // Only the service worker asks for a page by its file's name.
    const onePage = '**/lang/ar/teach.html'
    const held: Route[] = []
    await page.context().route(onePage, (route) => held.push(route), { times: 1 })
    await page.getByRole('button', { name: /^Language/ }).click()
    await button(page, arabic.name).click()
    await expect(page.locator('html')).toHaveAttribute('lang', 'ar')
    await expect.poll(() => held.length, COPYING).toBe(1)
    await page.goto('/children')
    await expect(page.locator('html')).toHaveAttribute('lang', 'ar')

    await server.kill()
    await held[0]!.abort()
    await page.goto('/boards')
    await expect(page.getByText('Offline. Games on this device')).toBeVisible()
  })

  await server.start()
  await page.reload()
  await expect(page.getByText(offline['offline.ready'])).toBeVisible(COPYING)
  const session = await page.context().newCDPSession(page)
  const manifest = JSON.parse((await session.send('Page.getAppManifest')).data!)
  expect(manifest).toMatchObject({ lang: 'ar', dir: 'rtl' })

  await server.kill()
  await page.goto('/studio')
  await expect(page.getByText(offline['offline.away'])).toBeVisible()
  await page.getByRole('link', { name: frame['frame.play'], exact: true }).click()
  await expect(page).toHaveURL('/')
  await expect(button(page, home['home.friends'])).toBeEnabled()
  await expect.poll(() => cachesOf(page)).toHaveLength(1)
  const files = (await cachesOf(page))[0]!.filter((path) => /\.(html|js|woff2)$/.test(path))
  expect(files.filter((path) => !path.startsWith('/lang/ar/'))).toEqual([])
  expect(files.join()).toContain('-arabic-')

  await page.getByRole('button', { name: frame['frame.language'] }).click()
  await button(page, 'English').click()
  await expect(page.getByRole('alert').getByText(offline['offline.language'])).toBeVisible()
})
