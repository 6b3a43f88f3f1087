import { readFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { becomeAdmin, firstRunLink } from '../admin/console.ts'
import { expect, expectAccessible, test } from '../harness.ts'
import { button, call } from '../play/steps.ts'
import { CAPITALS, dropFile, makeSet, openEditor, reword, rowsOn, save, statusOn } from './steps.ts'

async function share(page: Page): Promise<string> {
  await button(page, 'Share').click()
  await page.getByRole('dialog').getByRole('switch').click()
  return page.getByLabel('Link to this set').inputValue()
}

async function expectNoSet(page: Page, link: string): Promise<void> {
  await page.goto(link)
  await expect(page.getByRole('heading', { name: 'No questions here' })).toBeVisible()
}

test('only a link that the owner shares shows the answers, and only until it is withdrawn', async ({
  visitor,
}) => {
  const [owner, colleague] = [await visitor(), await visitor()]
  await makeSet(owner)
  await expectNoSet(colleague, owner.url())

  const link = new URL(await share(owner)).pathname
  await expectAccessible(owner)
  await colleague.goto(link)
  await expect(rowsOn(colleague)).toHaveText([/Paris/, /القاهرة/])
  await expectAccessible(colleague)
  await button(colleague, 'Copy and edit').click()
  await reword(colleague, 1, 'Mine now')
  expect(await save(colleague)).toMatchObject({ mine: true, shareToken: null })

  await owner.getByRole('dialog').getByRole('switch').click()
  await expect(owner.getByLabel('Link to this set')).toBeHidden()
  await expectNoSet(colleague, link)
  await owner.reload()
  await expect(rowsOn(owner).first()).toContainText(CAPITALS[0]!.text)
})

test('each export can be dropped back in, and a deleted set is gone', async ({ visitor }) => {
  const page = await visitor()
  const id = await makeSet(page)
  for (const kind of ['Excel workbook', 'CSV', 'JSON']) {
    await openEditor(page, `/q/${id}`)
    await button(page, 'Export').click()
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(page, kind).click(),
    ])
    await openEditor(page, '/q')
    await dropFile(page, download.suggestedFilename(), readFileSync(await download.path()))
    await expect(rowsOn(page)).toHaveCount(2)
    expect((await save(page)).questions).toEqual(CAPITALS)
  }
  await openEditor(page, `/q/${id}`)
  await reword(page, 1, 'Unsaved')
  await button(page, 'Delete').click()
  await button(page, 'Delete the set').click()
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(Array(3).fill('capitals'))
  await expectNoSet(page, `/q/${id}`)
})

test('a copy of one’s own set can be told from it', async ({ visitor }) => {
  const page = await visitor()
  await makeSet(page)
  await button(page, 'Copy').click()
  await expect(page.getByLabel('Name of the set')).toHaveValue('Copy of Capitals')
})

test('two tabs share one draft, and a save in either is a save of both', async ({ visitor }) => {
  const first = await visitor()
  await makeSet(first)
  const second = await first.context().newPage()
  await openEditor(second, first.url())
  await reword(first, 1, 'From the first')
  await expect(rowsOn(second).first()).toContainText('From the first')
  await reword(second, 2, 'From the second')
  const { questions } = await save(second)
  expect(questions.map(({ text }) => text)).toEqual(['From the first', 'From the second'])
  await expect(statusOn(first)).toHaveText('2 questions. Saved.')
  await expect(rowsOn(first).last()).toContainText('From the second')
})

test('a set changed or deleted elsewhere is never overwritten unasked, and the draft is kept', async ({
  visitor,
}) => {
  const page = await visitor()
  const id = await makeSet(page)
  await reword(page, 1, 'Mine')
  await call(page, 'sets.update', { id, revision: 1, name: 'Theirs', questions: CAPITALS })
  await button(page, 'Save').click()
  await button(page, 'Open the other version').click()
  await expect(page.getByLabel('Name of the set')).toHaveValue('Theirs')
  await button(page, 'Undo').click()
  await expect(statusOn(page)).toContainText('Changed since you saved.')

  await call(page, 'sets.delete', { id })
  await button(page, 'Save').click()
  await button(page, 'Save as a new set').click()
  await page.waitForURL((url) => /^\/q\/./.test(url.pathname) && !url.pathname.endsWith(id))
  await page.reload()
  await expect(rowsOn(page).first()).toContainText('Mine')
})

test('a hidden set says so to its owner, and cannot be played or opened by its link', async ({
  visitor,
  ownServer,
}) => {
  const server = await ownServer()
  const [owner, admin, colleague] = [await visitor(), await visitor(), await visitor()]
  const id = await makeSet(owner, server.url)
  const link = server.url + new URL(await share(owner)).pathname
  await becomeAdmin(admin, await firstRunLink(server), 'admin@example.org')
  await call(admin, 'admin.sets.hide', { id, hidden: true })

  await expectNoSet(colleague, link)
  for (const page of [owner, admin]) {
    await page.goto(`${server.url}/q/${id}`)
    await expect(page.getByText('An admin has hidden this set')).toBeVisible()
    await expect(button(page, 'Start a race')).toBeDisabled()
  }
  await owner.goto(`${server.url}/questions`)
  await expect(owner.getByText('Hidden by an admin')).toBeVisible()
})
