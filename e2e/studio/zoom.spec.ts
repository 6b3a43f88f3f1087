import { expect, expectAccessible, PHONE, test } from '../harness.ts'
import { button } from '../play/steps.ts'
import { drawnOn, editorOf, openStudioWith, placeOf, save } from './studio.ts'

const LARGE = 'name: Large\nsize: 400\n3 -> 44\n398 -> 350'

const frameOf = (page) => page.getByRole('region', { name: 'Enlarged board' })
const widthOf = async (board) => (await board.boundingBox()).width

async function fingersOn(page) {
  const session = await page.context().newCDPSession(page)
  const touch = (type: string, ...touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints })
  async function pinch({ x, y }, times: number) {
    const apart = (by: number) => [-by, by].map((offset, id) => ({ id, x: x + offset, y }))
    await touch('touchStart', apart(25)[0])
    await touch('touchStart', ...apart(25))
    for (const share of [0.5, 1]) await touch('touchMove', ...apart(25 + 25 * (times - 1) * share))
    await touch('touchEnd')
  }
  return { touch, pinch }
}

test('a pinch enlarges the editor round the fingers, draws nothing, and drags stay exact', async ({
  visitor,
}) => {
  const page = await visitor(PHONE)
  await openStudioWith(page, LARGE)
  const { touch, pinch } = await fingersOn(page)
  const [fitted, before] = [await widthOf(editorOf(page)), await placeOf(page, 210)]
  await pinch(before, 3)
  await expect.poll(() => widthOf(editorOf(page))).toBeCloseTo(3 * fitted, -1)
  const after = await placeOf(page, 210)
  expect(Math.hypot(after.x - before.x, after.y - before.y)).toBeLessThan(6)
  await expect(page.getByRole('region', { name: 'Selected square' })).toBeHidden()

  await touch('touchStart', after)
  await touch('touchMove', await placeOf(page, 249))
  await touch('touchEnd')
  await expect(drawnOn(page)).toHaveText(
    'Ladder from 3 to 44. Snake from 398 to 350. Ladder from 210 to 249.',
  )
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360)
  await expectAccessible(page)
})

test('a drag past the frame scrolls to squares that were out of view', async ({ visitor }) => {
  const page = await visitor()
  await openStudioWith(page, 'size: 400')
  for (let step = 0; step < 3; step++) await button(page, 'Zoom in').click()
  const [start, frame] = [await placeOf(page, 210), await frameOf(page).boundingBox()]
  await page.mouse.move(start.x, start.y)
  await page.mouse.down()
  await page.mouse.move(start.x, frame.y - 30, { steps: 3 })
  await expect.poll(() => frameOf(page).evaluate(({ scrollTop }) => scrollTop)).toBe(0)
  const end = await placeOf(page, 391)
  await page.mouse.move(end.x, end.y)
  await page.mouse.up()
  await expect(drawnOn(page)).toHaveText('Ladder from 210 to 391.')
})

test('keys zoom, and the view follows the chosen square', async ({ visitor }) => {
  const page = await visitor()
  await openStudioWith(page, LARGE)
  const number = (square: string) => editorOf(page).getByText(square, { exact: true }).first()
  for (const key of ['Home', '+', '+']) await editorOf(page).press(key)
  await expect(number('1')).toBeInViewport()
  await expect(number('399')).not.toBeInViewport()
  await page.keyboard.press('End')
  await expect(number('399')).toBeInViewport()
  await page.keyboard.press('0')
  await expect(frameOf(page)).toBeHidden()
})

test('a shared board is enlarged by a pinch or a button', async ({ visitor }) => {
  const [owner, page] = [await visitor(), await visitor(PHONE)]
  await openStudioWith(owner, LARGE)
  await page.goto(await save(owner))
  const board = page.getByRole('img', { name: /^Large: 400 squares/ })
  const { x, y, width, height } = await board.boundingBox()
  const { pinch } = await fingersOn(page)
  await pinch({ x: x + width / 2, y: y + height / 2 }, 3)
  await expect.poll(() => widthOf(board)).toBeCloseTo(3 * width, -1)
  await button(page, 'Zoom out').tap()
  await expect.poll(() => widthOf(board)).toBeCloseTo(2 * width, -1)
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1)
  await expectAccessible(page)
})
