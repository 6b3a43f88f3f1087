import { restingBox } from '../changing-page.ts'
import { expect, PHONE, test } from '../harness.ts'

test('every way to start is above the navigation on a phone on its side', async ({ visitor }) => {
  const page = await visitor({ ...PHONE, viewport: { width: 640, height: 320 } })
  await page.goto('/')
  const navigation = await restingBox(page.getByRole('navigation'))
  const last = await restingBox(page.getByRole('link', { name: 'Little ones' }))
  expect(last.y + last.height).toBeLessThan(navigation.y)
})
