import { expect, expectAccessible, PHONE, test } from '../harness.ts'
import { button } from '../play/steps.ts'
import {
  drag,
  drawnOn,
  editorOf,
  faultsOn,
  field,
  figuresOn,
  openStudioWith,
  openTab,
  placeOf,
  radio,
  SMALL,
  tap,
} from './studio.ts'

test('jumps are drawn, moved and removed with the mouse, and all of it undoes', async ({
  visitor,
}) => {
  const page = await visitor()
  await page.goto('/studio')
  await expect(figuresOn(page)).toContainText('Fewest rolls17')
  await drag(page, 4, 95, () => expect(figuresOn(page)).toContainText('Fewest rolls2'))
  await drag(page, 66, 45)
  await expect(drawnOn(page)).toHaveText('Ladder from 4 to 95. Snake from 66 to 45.')
  await drag(page, 95, 38)
  await drag(page, 66, 'off')
  await drag(page, 4, 9, () => page.keyboard.press('Escape'))
  await expect(drawnOn(page)).toHaveText('Ladder from 4 to 38.')

  await button(page, 'Undo').click()
  await page.keyboard.press('Control+z')
  await expect(drawnOn(page)).toHaveText('Ladder from 4 to 95. Snake from 66 to 45.')
  await button(page, 'Redo').click()
  await expect(drawnOn(page)).toHaveText('Ladder from 4 to 38. Snake from 66 to 45.')
  await expectAccessible(page)
})

test('a flick that ends before the next frame draws its jump', async ({ visitor }) => {
  const page = await visitor()
  await page.goto('/studio')
  const [from, to] = [await placeOf(page, 4), await placeOf(page, 25)]
  await page.mouse.move(from.x, from.y)
  await page.mouse.down()
  await editorOf(page).evaluate((board, { x, y }) => {
    const mouse = { pointerId: 1, clientX: x, clientY: y, bubbles: true }
    board.dispatchEvent(new PointerEvent('pointermove', { ...mouse, buttons: 1 }))
    board.dispatchEvent(new PointerEvent('pointerup', mouse))
  }, to)
  // The drawing would also show a jump that was still in hand.
  await expect(page.getByText('Ladder from 4 to 25 added.')).toBeAttached()
})

test('a board can be made with the keyboard alone', async ({ visitor }) => {
  const page = await visitor()
  const press = async (keys: string) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key)
  }
  await page.goto('/studio')
  await button(page, 'Redo').focus()
  await press('Tab ArrowRight Enter ArrowUp ArrowUp Enter')
  await expect(page.getByText('Ladder from 2 to 22 added. Square 22.')).toBeAttached()
  await press('Enter ArrowRight Enter End ArrowRight Space ArrowDown Space')
  await expect(drawnOn(page)).toHaveText('Ladder from 2 to 23. Snake from 99 to 82.')
  await press('Delete Home Enter ArrowUp Escape')
  await expect(drawnOn(page)).toHaveText('Ladder from 2 to 23.')
})

test('a finger drags a jump, or taps its two ends', async ({ visitor }) => {
  const page = await visitor({ ...PHONE, colorScheme: 'dark' })
  await page.goto('/studio')
  const touch = await page.context().newCDPSession(page)
  const [from, to] = [await placeOf(page, 87), await placeOf(page, 24)]
  await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] })
  await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [to] })
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
  await expect(drawnOn(page)).toHaveText('Snake from 87 to 24.')

  await tap(page, 33)
  await button(page, 'Start a jump here').tap()
  await tap(page, 52)
  await expect(drawnOn(page)).toHaveText('Snake from 87 to 24. Ladder from 33 to 52.')
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360)
  await expectAccessible(page)
})

test('size, columns, goal, effects, labels and name can be set', async ({ visitor }) => {
  const page = await visitor()
  await page.goto('/studio')
  await field(page, 'Board name').fill('Leela')
  for (const [name, value] of Object.entries({ Squares: '72', Columns: '9', Goal: '68' })) {
    await field(page, name).fill(value)
    await field(page, name).press('Enter')
  }
  await drag(page, 10, 23)
  await field(page, 'Label').pressSequentially('Purity')
  await page.getByRole('switch', { name: 'Portal' }).click()
  await drag(page, 30, 30)
  await radio(page, 'Miss a turn').click()
  await expect(editorOf(page)).toHaveAccessibleName(
    /Leela: 72 squares, 1 portal, 1 effect, goal on 68/,
  )
  await expect(drawnOn(page)).toHaveText('Portal from 10 to 23, “Purity”. Miss a turn on 30.')
  for (let step = 0; step < 3; step++) await button(page, 'Undo').click()
  await expect(drawnOn(page)).toHaveText('Ladder from 10 to 23.')
})

test('a fault shows on its square, survives a reload and is mended', async ({ visitor }) => {
  const page = await visitor()
  await openStudioWith(page, SMALL)
  await drag(page, 8, 17)
  await page.reload()
  await expect(page.locator('[data-fault-square="17"]')).toHaveText('Lands on another jump')
  await expect(faultsOn(page)).toContainText('The jump from 8 ends on 17')
  await expect(button(page, 'Save')).toBeDisabled()
  await expectAccessible(page)

  await button(page, 'Allow chains').click()
  await expect(faultsOn(page)).toBeHidden()
  await expect(page.getByLabel('When a jump ends')).toHaveValue('follow')
  await expect(button(page, 'Save')).toBeEnabled()
})

test('a trap under the chosen rules is a fault, with a remedy', async ({ visitor }) => {
  const page = await visitor()
  await openStudioWith(page, '{"size": 30, "jumps": [[3, 22]], "rules": {"dice": {"count": 2}}}')
  await expect(page.locator('[data-fault-square="29"]')).toHaveText('Stuck here for ever')
  await faultsOn(page).getByRole('button').click()
  await expect(faultsOn(page)).toBeHidden()
  await openTab(page, 'Rules')
  await expect(page.getByRole('tabpanel')).toContainText('you bounce back')
})

test('a wall of snakes is named and marked as the cause of a trap', async ({ visitor }) => {
  const page = await visitor()
  await openStudioWith(page, 'Snakes: 94-4, 95-5, 96-6, 97-7, 98-8, 99-9')
  await expect(faultsOn(page)).toContainText('the snakes on squares 94 to 99')
  await expect(page.locator('[data-fault-square="94"]')).toHaveText('No way past')
  await tap(page, 50)
  await expect(page.getByText('Square 50.', { exact: true })).toBeAttached()
})

test('a chain in an imported file is explained in plain words', async ({ visitor }) => {
  const page = await visitor()
  await page.goto('/studio')
  await button(page, 'Import').click()
  await page.getByLabel('Type or paste a board').fill('4 -> 25\n25 -> 40')
  const fault = page.getByRole('dialog').getByRole('alert')
  await expect(fault).toContainText('another jump starts')
  await expect(fault).not.toContainText('"')
})

test('two tabs share one draft', async ({ visitor }) => {
  const page = await visitor()
  await openStudioWith(page, SMALL)
  const other = await page.context().newPage()
  await other.goto('/studio')
  await drag(other, 2, 9)
  await expect(drawnOn(page)).toContainText('Ladder from 2 to 9.')
})
