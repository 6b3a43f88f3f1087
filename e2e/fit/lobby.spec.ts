import { restingBox } from '../changing-page.ts'
import { expect, PHONE, test } from '../harness.ts'
import { button, connection, openNewGame } from '../play/steps.ts'

const SEATS = { seats: [{ name: 'Ana' }, { name: 'Bo' }] }

test('the widest code and the lobby’s header fit the narrowest phone', async ({ visitor }) => {
  const page = await visitor({ ...PHONE, viewport: { width: 320, height: 568 } })
  const code = await openNewGame(page, SEATS)
  const panel = page.getByRole('region', { name: 'Invite friends' })
  const before = await restingBox(panel)
  const spill = await panel.getByText(`${code.slice(0, 4)} ${code.slice(4)}`).evaluate((shown) => {
    shown.textContent = 'WWWW WWWW'
    return shown.getBoundingClientRect().right - shown.parentElement.getBoundingClientRect().right
  })
  expect(spill).toBeLessThanOrEqual(0)

  await page.context().setOffline(true)
  await expect(connection(page)).toHaveText('Reconnecting')
  expect((await restingBox(panel)).y).toBe(before.y)
  expect((await page.getByRole('banner').boundingBox()).height).toBeLessThan(80)
})

test('on its side, a phone shows a wrong field above Start, and a whole QR code', async ({
  visitor,
}) => {
  const page = await visitor({ ...PHONE, viewport: { width: 568, height: 320 } })
  await openNewGame(page, SEATS)
  await button(page, 'Hand Bo’s seat to another device').tap()
  await expect(page.getByRole('dialog').getByRole('img', { name: /^QR code/ })).toBeInViewport({
    ratio: 1,
  })
  await page.keyboard.press('Escape')

  await page.getByText('Make your own rules').tap()
  const entry = page.getByLabel('Rolls that get you on the board')
  await expect(page.getByRole('radio', { name: /^Serpents/ })).toBeAttached()
  await restingBox(entry)
  await entry.evaluate((field) => field.scrollIntoView({ block: 'end' }))
  await entry.pressSequentially('12')
  const notice = await restingBox(page.getByRole('status').filter({ hasText: /^Check / }))
  const field = await restingBox(entry)
  expect(field.y + field.height).toBeLessThan(notice.y)
})
