import type { Page } from '@playwright/test'
import { expect, expectAccessible, PHONE, test } from '../harness.ts'
import { button, call, confirm, connection, doubleTap } from '../play/steps.ts'
import { makeSet } from '../questions/steps.ts'
import { joinRace, questionOn, score, title } from './steps.ts'

/** Leaves a teacher with no account at the projector of a race on sums, and gives its code. */
async function raceOnSums(teacher: Page): Promise<string> {
  await teacher.goto('/teach')
  await button(teacher, 'Create the race').click()
  await teacher.waitForURL('/t/*')
  return teacher.url().split('/').at(-1)!
}

test('a pupil goes on to the race on the most missed with one tap, and keeps their name', async ({
  visitor,
}) => {
  const [teacher, ana] = [await visitor(), await visitor(PHONE)]
  const code = await raceOnSums(teacher)
  await joinRace(ana, `/r/${code}`, 'Ana')
  await button(teacher, 'Start').click()
  await button(ana, 'Roll!').click()
  const missed = await questionOn(ana).innerText()
  await ana.getByLabel('Your answer').fill('999')
  await button(ana, 'Answer').click()
  await expect(teacher.getByText('1 question answered')).toBeVisible()
  await confirm(teacher, 'End', 'End the race')
  await expect(title(ana)).toHaveText('The race is over!')
  await expect(button(ana, 'Race again!')).toBeHidden()

  // From the projector, since the report would show the class the answers.
  await button(teacher, 'Race the most missed').click()
  await expect(button(ana, 'Race again!')).toBeVisible()
  await expectAccessible(ana)
  await doubleTap(button(ana, 'Race again!'), async () => {})
  await expect(score(ana)).toContainText('Ana')
  await expect(teacher.getByText('1 pupil has joined')).toBeVisible()
  await button(teacher, 'Start').click()
  await button(ana, 'Roll!').click()
  await expect(questionOn(ana)).toHaveText(missed)

  await ana.goBack()
  await expect(ana.getByText('0 right out of 1')).toBeVisible()
})

test('removing a pupil offers the lock, which keeps them out', async ({ visitor }) => {
  const [teacher, ana] = [await visitor(), await visitor(PHONE)]
  await joinRace(ana, `/r/${await raceOnSums(teacher)}`, 'Ana')
  await button(teacher, 'Ana').click()
  await button(teacher, 'Remove Ana').click()
  await expect(teacher.getByText('They can join again and carry on')).toBeVisible()
  await teacher.getByRole('switch', { name: 'Lock the race too' }).click()
  await expect(teacher.getByText('They cannot join again until you unlock')).toBeVisible()
  await button(teacher, 'Remove').click()
  await expect(title(ana)).toHaveText('You were taken out of the race')
  await expect(button(ana, 'Join again')).toBeHidden()
  await button(teacher, 'Unlock').click()
  await expect(button(ana, 'Join again')).toBeVisible()
})

test('a teacher makes an account during a race, and signs in at its link on a phone', async ({
  visitor,
}) => {
  const [laptop, phone, ana] = [await visitor(), await visitor(PHONE), await visitor(PHONE)]
  const code = await raceOnSums(laptop)
  await joinRace(ana, `/r/${code}`, 'Ana')
  await button(laptop, 'Start').click()
  const email = `${crypto.randomUUID()}@example.org`
  const submit = async (page: Page) => {
    await page.getByLabel('Email').fill(email)
    await page.getByLabel('Password').fill('a long password')
    await page.getByLabel('Password').press('Enter')
  }
  const tab = await laptop.context().newPage()
  await tab.goto('/account')
  await submit(tab)
  await tab.getByRole('link', { name: 'Class races' }).click()
  await expect(tab.getByRole('link', { name: 'Back to the race' })).toBeVisible()

  await phone.goto(`/t/${code}`)
  await button(phone, 'Sign in').click()
  await submit(phone)
  await button(phone, 'Pause').click()
  await button(laptop, 'Resume').click()
  await expect(button(phone, 'Pause')).toBeVisible()
  await expect(button(ana, 'Roll!')).toBeVisible()
})

test('the projector drops a failure once it is connected again', async ({ visitor }) => {
  const teacher = await visitor()
  await raceOnSums(teacher)
  await expect(connection(teacher)).toHaveText('Live')
  await teacher.context().setOffline(true)
  await expect(connection(teacher)).toHaveText('Reconnecting')
  await button(teacher, 'Lock').click()
  const failure = teacher.getByText('The server did not answer.')
  await expect(failure).toBeVisible()
  await teacher.context().setOffline(false)
  await expect(connection(teacher)).toHaveText('Live')
  await expect(failure).toBeHidden()
})

test('the set-up starts on the last race’s questions, unless they have been deleted', async ({
  visitor,
}) => {
  const teacher = await visitor()
  const id = await makeSet(teacher)
  const capitals = teacher.getByRole('radio', { name: /^Capitals/ })
  await teacher.goto('/teach')
  await capitals.click()
  await button(teacher, 'Create the race').click()
  await teacher.waitForURL('/t/*')
  await teacher.goBack()
  await expect(capitals).toBeChecked()

  await call(teacher, 'sets.delete', { id })
  await teacher.reload()
  await expect(teacher.getByRole('radio', { name: 'Sums', exact: true })).toBeChecked()
  await expect(teacher.getByText(/^Each pupil answers about/)).toBeVisible()
})

test('a move link that is pasted on the home page moves the pupil', async ({ visitor }) => {
  const [teacher, ana, tablet] = [await visitor(), await visitor(PHONE), await visitor()]
  await joinRace(ana, `/r/${await raceOnSums(teacher)}`, 'Ana')
  await button(teacher, 'Ana').click()
  await button(teacher, 'Move Ana to another device').click()
  await button(teacher, 'Show the move code').click()
  const link = await teacher.getByLabel('Link to the place').inputValue()
  await tablet.goto('/')
  await tablet.getByLabel('Got a code?').fill(link)
  await button(tablet, 'Join').click()
  await expect(score(tablet)).toContainText('Ana')
})

test('when time is up, a pupil is told that their open question still counts', async ({
  visitor,
}) => {
  const [teacher, ana] = [await visitor(), await visitor(PHONE)]
  await ana.clock.install()
  await joinRace(ana, `/r/${await raceOnSums(teacher)}`, 'Ana')
  await button(teacher, 'Start').click()
  await button(ana, 'Roll!').click()
  await expect(questionOn(ana)).toBeVisible()
  await ana.clock.fastForward('10:00')
  const notice = ana.locator('.race-question').getByText(/^Time’s up!/)
  await expect(notice).toHaveText('Time’s up! Quick, one last answer!')
  await ana.getByLabel('Your answer').fill('999')
  await button(ana, 'Answer').click()
  await expect(notice).toHaveText('Time’s up! Your results are coming.')
})

test('a race ends by its clock, and a question left open counts for nothing', async ({
  visitor,
}) => {
  const [teacher, ana] = [await visitor(), await visitor(PHONE)]
  await teacher.goto('/teach')
  await teacher.getByRole('radio', { name: 'Other' }).click()
  await teacher.getByLabel('Minutes to race').fill('1')
  await button(teacher, 'Create the race').click()
  await teacher.waitForURL('/t/*')
  await joinRace(ana, teacher.url().replace('/t/', '/r/'), 'Ana')
  await button(teacher, 'Start').click()
  await button(ana, 'Roll!').click()
  await ana.getByLabel('Your answer').fill('1')
  await expect(title(ana)).toHaveText('Time’s up!', { timeout: 90_000 })
  await expect(ana.getByText('No answers this time')).toBeVisible()
  await expect(title(teacher)).toHaveText('The race is over')
})
