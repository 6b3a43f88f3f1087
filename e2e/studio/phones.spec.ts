import { expect, PHONE, test } from '../harness.ts'
import { button } from '../play/steps.ts'
import { editorOf, field, fixSeed, openStudioWith, SMALL, statusOn } from './studio.ts'

const ON_ITS_SIDE = { ...PHONE, viewport: { width: 568, height: 320 } }

test('a phone shows the whole reason why Save is off, and the board stays still', async ({
  visitor,
}) => {
  const page = await visitor(PHONE)
  const boardTop = () => editorOf(page).evaluate((svg) => svg.getBoundingClientRect().y + scrollY)
  await openStudioWith(page, SMALL)
  const before = await boardTop()
  await field(page, 'Goal').fill('999')
  const reason = statusOn(page).getByText('It takes a whole number from 1 to 20.')
  await statusOn(page).scrollIntoViewIfNeeded()
  await expect(reason).toBeInViewport({ ratio: 1 })
  expect(await boardTop()).toBeCloseTo(before, 0)
})

test('a phone on its side has room for the whole board above its navigation', async ({
  visitor,
}) => {
  const page = await visitor(ON_ITS_SIDE)
  await page.goto('/studio')
  const board = await editorOf(page).boundingBox()
  const navigation = await page.getByRole('navigation').boundingBox()
  expect(board.height).toBeLessThan(navigation.y)
})

for (const [held, options] of [
  ['upright', PHONE],
  ['on its side', ON_ITS_SIDE],
]) {
  test(`Generate’s refusal and its board are in view on a phone ${held}`, async ({ visitor }) => {
    const page = await visitor(options)
    await fixSeed(page)
    await page.goto('/studio')
    await button(page, 'Generate').click()
    await field(page, 'Snakes').fill('0')
    await field(page, 'Minutes').fill('200')
    await button(page, 'Make a board').press('Enter')
    await expect(page.getByText('No board like this')).toBeInViewport({ ratio: 1 })

    await field(page, 'Snakes').fill('8')
    await field(page, 'Minutes').fill('8')
    await button(page, 'Make a board').click()
    await expect(page.getByText('1 game in 100 lasts')).toBeInViewport({ ratio: 0.9 })
    await expect(field(page, 'Minutes')).toBeInViewport()
  })
}
