import { readFile } from 'node:fs/promises'
import { expect, expectAccessible, PHONE } from '../harness.ts'
import { button, expectSquares } from '../play/steps.ts'
import { goTo, panel, results } from './console.ts'
import { test } from './seeded-server.ts'

test('filters live in the address, page on and export', async ({ seeded, signedIn }) => {
  const page = await signedIn()
  await page.goto('/admin')
  await page.getByLabel('Board', { exact: true }).fill('classic')
  await page.getByLabel('Status').selectOption('Finished')
  await page.getByLabel('Sort by').selectOption('Longest')
  await page.getByLabel('Fewest rolls').fill('30')
  await expect(page).toHaveURL('/admin?board=classic&status=finished&min=30&sort=longest')
  await page.reload()
  await expect(page.getByLabel('Fewest rolls')).toHaveValue('30')

  const games = await seeded.prisma.game.findMany({
    where: { boardName: 'Classic', status: 'finished', rolls: { gte: 30 } },
    orderBy: [{ rolls: 'desc' }, { id: 'desc' }],
  })
  await expect(results(page).first()).toContainText(`${games[0].rolls} rolls`)
  await button(page, 'Show more').click()
  await expect(results(page)).toHaveCount(50)
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Export this search as CSV' }).click(),
  ])
  const rows = (await readFile(await download.path(), 'utf8')).trimEnd().split('\r\n').slice(1)
  expect(rows.map((row) => row.slice(0, 8))).toEqual(games.map(({ code }) => code))

  await results(page).first().click()
  await expect(page).toHaveURL(`/admin/game?code=${games[0].code}`)
  await page.goBack()
  await expect(page.getByLabel('Status')).toHaveValue('finished')
})

test('a roll that was made for someone is explained and linked', async ({
  seeded,
  signedIn,
  visitor,
}) => {
  const { game, index, seat, to } = await seeded.prisma.turn.findFirstOrThrow({
    where: { by: 'clock', game: { clockSeconds: null, status: 'finished' } },
    orderBy: [{ gameId: 'asc' }, { index: 'asc' }],
    include: { game: true },
  })
  const page = await signedIn()
  await page.goto(`/admin/game?code=${game.code}`)
  await panel(page, 'Was a turn skipped?')
    .getByRole('paragraph')
    .filter({ hasText: 'Rolled for while disconnected' })
    .getByRole('button', { name: `Show roll ${index + 1}`, exact: true })
    .click()
  await expect(page).toHaveURL(new RegExp(`turn=${index + 1}$`))
  const field = page.getByLabel('Link to this roll')
  await expect(field).toHaveValue(`${seeded.url}/g/${game.code}?turn=${index + 1}`)
  const link = await field.inputValue()
  const player = await visitor()
  await player.goto(link)
  await expect(player.locator(`[data-seat="${seat}"]`)).toHaveAttribute('data-square', `${to}`)

  for (const pasted of [page.url(), `It skipped me here: ${link}. Why?`]) {
    await page.goto('/admin')
    await page.getByLabel('Code or link').fill(pasted)
    await expect(results(page)).toHaveCount(1)
    await results(page).click()
    await expect(page).toHaveURL(`/admin/game?code=${game.code}&turn=${index + 1}`)
  }
  await expect(page.locator(`[data-seat="${seat}"]`)).toHaveAttribute('data-square', `${to}`)
  await expect(panel(page, 'Timeline')).toContainText('was marked as disconnected')
  await button(page, 'To the start').click()
  await expectSquares(page, Array(game.seatCount).fill(0))
})

test('a filter that cannot be searched for is kept, and says why', async ({ signedIn }) => {
  const page = await signedIn()
  await page.goto('/admin')
  const fewest = page.getByLabel('Fewest rolls')
  await fewest.fill('-3')
  await expect(fewest).toHaveAccessibleDescription('Use a whole number, 0 or more.')
  await expect(results(page)).toHaveCount(0)
  await fewest.fill('3')
  await page.getByLabel('Player’s name').fill('x'.repeat(300))
  await expect(page.getByText('That is too long to search for.')).toBeVisible()
  await expect(button(page, 'Try again')).toBeHidden()
  await page.getByLabel('Player’s name').clear()

  await page.getByLabel('Code or link').fill('http://ladders.test/g/ABCDEFGH#seat=a-token')
  await expect(page).toHaveURL(/ABCDEFGH&min=3$/)
})

for (const [device, options] of [
  ['a phone in the dark', { ...PHONE, colorScheme: 'dark' }],
  ['a desktop in the light', {}],
]) {
  test(`every page is accessible and fits on ${device}`, async ({ signedIn }) => {
    const page = await signedIn(options)
    async function check(ready) {
      await expect(ready).toBeVisible()
      await expectAccessible(page)
      const overflow = () => document.documentElement.scrollWidth - document.body.clientWidth
      await expect.poll(() => page.evaluate(overflow)).toBe(0)
    }
    await page.goto('/admin?status=abandoned')
    await check(results(page).first())
    await results(page).first().click()
    await check(page.getByText('So far, longer than'))
    await panel(page, 'Players').getByRole('link').first().click()
    await check(results(page).first())
    await goTo(page, 'Overview')
    await expect(panel(page, 'Dice faces')).toContainText('within chance')
    await check(panel(page, 'Length by board').getByText('rolls on average').last())
    await goTo(page, 'People')
    await check(page.getByText('Nobody is banned'))
    await goTo(page, 'Log')
    await check(page.getByText('It cannot be edited'))
  })
}
