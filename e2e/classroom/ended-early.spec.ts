import { expect, test } from '../harness.ts'
import { call } from '../play/steps.ts'
import { scriptedPupil } from './scripted.ts'

test('the report and My races give the minutes played of a race that was ended early', async ({
  server,
  visitor,
}) => {
  const page = await visitor()
  await page.goto('/teach')
  // The page has made its guest by then.
  await expect(page.getByText(/^Each pupil answers about/)).toBeVisible()
  const questions = { arithmetic: { kind: 'times', tables: [2] } }
  const { code } = await call(page, 'races.create', {
    requestId: crypto.randomUUID(),
    questions,
    minutes: 45,
  })
  await (await scriptedPupil(server.url, code, 'Ana')).close()
  await call(page, 'races.start', { code })
  await page.goto(`/t/${code}?report`)
  await expect(page.getByText('1 pupil · 45 minutes')).toBeVisible()

  await call(page, 'races.end', { code })
  await expect(page.getByText('1 pupil · 1 minute')).toBeVisible()
  await page.goto('/teach')
  await expect(page.getByRole('region', { name: 'My races' })).toContainText('1 pupil · 1 minute')
})
