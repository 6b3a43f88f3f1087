import type { Question } from '@ladders/engine/questions'
import { expect, expectAccessible, PHONE, test } from '../harness.ts'
import { button, confirm, connection, doubleTap, FORK_GAME, moveButtons } from '../play/steps.ts'
import { weakLink } from '../play/weak-link.ts'
import { scriptedPupil, scriptedRace } from './scripted.ts'
import { answerRightly, give, joinRace, questionOn, rollFor, score, title } from './steps.ts'

const QUESTIONS: Question[] = [
  { text: 'Which is a fish?', options: ['Cod', 'Whale', 'Seal'], answers: ['Cod'] },
  { text: 'Which is a bird?', options: ['Bat', 'Wren', 'Moth'], answers: ['Wren'] },
]

/** Every roll is a 1, and the second finishes a lap by way of the ladder. */
const TWO_ROLL_LAP = {
  board: { size: 12, columns: 4, jumps: [{ from: 1, to: 11 }] },
  rules: { dice: { faces: [1] } },
}

test('a pupil is told why they cannot join, and of all that the teacher does', async ({
  visitor,
  server,
}) => {
  const { code, races } = await scriptedRace(server.url, QUESTIONS)
  const [ana, bo] = [await visitor(PHONE), await visitor({ colorScheme: 'dark' })]
  await joinRace(ana, `/g/${code}`, 'Ana')
  await expect(button(ana, 'Get ready…')).toBeDisabled()
  await expectAccessible(ana)

  await races.lock.mutate({ code, locked: true })
  await bo.goto(`/r/${code}`)
  await expect(title(bo)).toHaveText('This race is locked')
  await button(bo, 'Just watch').click()
  await expect(bo.getByText('1 pupil is waiting for the start.')).toBeVisible()
  await expect(bo.locator('body')).not.toContainText('Ana')
  await button(bo, 'Back').click()
  await races.lock.mutate({ code, locked: false })
  const refusals = {
    ' ': /Type your name/,
    ana: /already has that name/,
    shithead: /may offend/,
    ['x'.repeat(80)]: /at most/,
  }
  for (const [name, reason] of Object.entries(refusals)) {
    await bo.getByLabel('Your name').fill(name)
    await bo.keyboard.press('Enter')
    await expect(bo.getByRole('main').getByRole('alert')).toHaveText(reason)
    await expect(bo.getByLabel('Your name')).toHaveValue(name)
  }
  await expectAccessible(bo)

  await races.start.mutate({ code })
  const question = await rollFor(ana, QUESTIONS)
  await races.pause.mutate({ code })
  await expect(button(ana, 'Paused')).toBeVisible()
  await expect(questionOn(ana)).toBeHidden()
  await races.resume.mutate({ code })
  await answerRightly(ana, question)

  await ana.goto('about:blank')
  await races.rename.mutate({ code, seatId: 0, name: 'Ana B' })
  await ana.goto(`/r/${code}`)
  await ana
    .getByRole('dialog', { name: 'Your name is now Ana B' })
    .getByRole('button', { name: 'OK' })
    .click()
  await races.remove.mutate({ code, seatId: 0 })
  await expect(title(ana)).toHaveText('You were taken out of the race')
  await button(ana, 'Join again').click()
  await ana.getByLabel('Your name').fill('Ana')
  await button(ana, 'Join').click()
  await expect(score(ana)).toContainText('1 right')

  await races.end.mutate({ code })
  await expect(ana.getByText('1 right out of 1')).toBeVisible()
  await expect(title(bo)).toHaveText('This race is over')
  await races.deleteReport.mutate({ code })
  await expect(title(ana)).toHaveText('Your results have been deleted')
  await bo.goto('/r/BCDF2345')
  await expect(title(bo)).toHaveText('No race has that code')
})

test('a seat moves by link or by typed code, and a shared tablet asks whose it is', async ({
  visitor,
  server,
}) => {
  const { code, races } = await scriptedRace(server.url, QUESTIONS, { names: 'generated' })
  const [first, second] = [await visitor(PHONE), await visitor(PHONE)]
  await first.goto(`/r/${code}`)
  await button(first, 'Join').click()
  const name = await score(first).locator('bdi').innerText()
  await races.start.mutate({ code })
  await races.lock.mutate({ code, locked: true })
  const question = await rollFor(first, QUESTIONS)

  const offer = async () => (await races.offerSeat.mutate({ code, seatId: 0 })).token
  await second.goto(`/r/${code}#move=${await offer()}`)
  await expect(title(first)).toHaveText('You have moved to another device')
  await answerRightly(second, question)
  await expect(second).toHaveURL(`/r/${code}`)

  await first.getByRole('link', { name: 'I have a move code' }).click()
  await first.getByLabel('Move code').fill('BBBBBB')
  await button(first, 'Carry on').click()
  await expect(first.getByText('That code is wrong, used or too old.')).toBeVisible()
  await first.getByLabel('Move code').fill(` ${(await offer()).toLowerCase()}`)
  await button(first, 'Carry on').click()
  await expect(score(first)).toContainText('1 right')

  await races.lock.mutate({ code, locked: false })
  const tab = await first.context().newPage()
  await tab.goto(`/r/${code}`)
  await expect(title(tab)).toHaveText(`Are you ${name}?`)
  await confirm(tab, 'I am someone else', 'Start as someone else')
  await button(tab, 'Join').click()
  await expect(score(tab)).toContainText('0 right')
  await expect(score(tab)).not.toContainText(name)

  // The first pupil's link, opened where the second is racing, costs the second nothing.
  await tab.goto(`/r/${code}#move=${await offer()}`)
  await expect(tab.getByText('will leave the race if you carry on')).toBeVisible()
  await confirm(tab, 'I am someone else', 'Start as someone else')
  await expect(score(tab)).toContainText(name)
  const { pupils } = await races.report.query({ code })
  expect(pupils).toMatchObject([
    { right: 1, removed: false },
    { right: 0, removed: false },
  ])
})

test('two tabs that open at once are one guest', async ({ visitor, server }) => {
  const { code } = await scriptedRace(server.url, QUESTIONS)
  const first = await visitor()
  const context = first.context()
  const tabs = [first, await context.newPage()]
  const haveNoSession = Promise.all(tabs.map((tab) => tab.waitForResponse('**/get-session')))
  await context.route('**/sign-in/anonymous', (route) => haveNoSession.then(() => route.continue()))
  const signIns = tabs.map((tab) => tab.waitForResponse('**/sign-in/anonymous'))
  await Promise.all(tabs.map((tab) => tab.goto(`/r/${code}`)))
  expect((await Promise.all(signIns)).filter((reply) => reply.ok())).toHaveLength(1)

  await first.getByLabel('Your name').fill('Ana')
  await button(first, 'Join').click()
  await expect(score(first)).toContainText('Ana')
  await expect(title(tabs[1])).toHaveText('Are you Ana?')
})

test('double taps, two tabs and a dead link count each answer once', async ({
  visitor,
  server,
}) => {
  const { code, races } = await scriptedRace(server.url, QUESTIONS, TWO_ROLL_LAP)
  const link = await weakLink(server.port)
  try {
    const page = await visitor({ ...PHONE, baseURL: link.url })
    await joinRace(page, `/r/${code}`, 'Ana')
    await races.start.mutate({ code })
    await doubleTap(button(page, 'Roll!'), () => questionOn(page).waitFor())
    const text = await questionOn(page).innerText()
    const question = QUESTIONS.find((one) => one.text === text)!
    const tab = await page.context().newPage()
    await tab.goto(`/r/${code}`)
    await button(tab, 'Yes, that’s me').click()
    await expect(questionOn(tab)).toHaveText(text)

    link.drop()
    await expect(connection(page)).toHaveText('Reconnecting')
    await give(page, question, question.answers[0]!)
    await expect(tab.getByText('Your answer is saved on this device')).toBeVisible()
    link.mend()
    for (const one of [page, tab]) await expect(score(one)).toContainText('On square 11')
    await tab.close()

    await answerRightly(page, await rollFor(page, QUESTIONS))
    await expect(score(page)).toContainText('Lap 2')
    await expect(page.locator('.ladders-token')).toHaveAttribute('data-square', '0')

    const last = await rollFor(page, QUESTIONS)
    link.drop()
    await give(page, last, last.answers[0]!)
    await races.end.mutate({ code })
    link.mend()
    await expect(page.getByText('did not arrive before the end')).toBeVisible()
    expect(await races.report.query({ code })).toMatchObject({ answered: 2, right: 2 })
  } finally {
    link.close()
  }
})

test('by keyboard alone: a choice, a wrong answer, and a wait that a reload does not shorten', async ({
  visitor,
  server,
}) => {
  const question = {
    text: 'A baby frog is a…',
    answers: ['tadpole'],
    // So long that it earns the longest wait, which outlasts a slow reload.
    explanation: 'It has a tail. '.repeat(12).trim(),
  }
  const { code, races } = await scriptedRace(server.url, [question], FORK_GAME)
  const page = await visitor({ viewport: { width: 1366, height: 657 } })
  const { keyboard } = page
  const type = async (label: string, words: string, action: string) => {
    await expect(page.getByLabel(label)).toBeFocused()
    await keyboard.type(words)
    await expect(button(page, action)).toBeEnabled()
    await keyboard.press('Enter')
  }
  const press = async (name: string) => {
    await expect(button(page, name)).toBeEnabled({ timeout: 45_000 })
    await page.waitForTimeout(450)
    await keyboard.press('Space')
  }
  await page.goto(`/r/${code}`)
  await type('Your name', 'Ana', 'Join')
  await expect(score(page)).toBeVisible()
  await races.start.mutate({ code })
  await press('Roll!')
  await type('Your answer', 'Tadpole', 'Answer')
  await press('Move!')
  await press('Roll!')
  await expect(moveButtons(page)).toHaveCount(2)
  await expectAccessible(page)
  await keyboard.press('a')
  await type('Your answer', 'froglet', 'Answer')

  await expect(page.getByText('It has a tail.')).toBeVisible()
  await page.reload()
  await expect(page.getByText('The answer is tadpole')).toBeVisible()
  await expect(page.getByRole('button', { name: /^Read the answer… \d+$/ })).toBeDisabled()
  await expectAccessible(page)
  await press('Roll!')
  await expect(moveButtons(page)).toHaveCount(2)
  await expect(score(page)).toContainText('On square 10')
})

test('a tablet with the wrong time sleeps through a marking, and shows it on waking', async ({
  visitor,
  server,
}) => {
  const { code, races } = await scriptedRace(server.url, QUESTIONS)
  const page = await visitor(PHONE)
  await page.clock.setSystemTime(Date.now() + 3_600_000)
  let deafen = () => {}
  await page.routeWebSocket(/trpc/, (socket) => {
    const toServer = socket.connectToServer()
    // Pings are still answered, so only waking can mend it.
    deafen = () => toServer.onMessage((message) => message === 'PONG' && socket.send(message))
  })
  const setHidden = (value: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true })
      document.dispatchEvent(new Event('visibilitychange'))
    }, value)
  await joinRace(page, `/r/${code}`, 'Ana')
  await races.start.mutate({ code })
  const question = await rollFor(page, QUESTIONS)
  await expect(page.getByRole('timer')).toHaveText(/^(10:00|9:\d\d)$/)

  deafen()
  await give(page, question, question.options![2]!)
  await setHidden(true)
  await expect.poll(async () => (await races.report.query({ code })).answered).toBe(1)
  await page.clock.setSystemTime(Date.now() + 7_200_000)
  await setHidden(false)
  await expect(page.getByText(/^The answer is/)).toBeVisible()
  await expect(page.getByRole('timer')).toHaveText(/^9:\d\d$/)
  expect(await races.report.query({ code })).toMatchObject({ answered: 1, right: 0 })
})

test('a full race says so, and opens when there is room', async ({ visitor, server }) => {
  const { code, races } = await scriptedRace(server.url, QUESTIONS)
  // One by one, since new guests take turns and a call waits only 10 s for its answer.
  for (let seat = 0; seat < 100; seat++) await scriptedPupil(server.url, code, `Pupil ${seat}`)
  const page = await visitor(PHONE)
  await page.goto(`/r/${code}`)
  await expect(title(page)).toHaveText('This race is full')
  await races.remove.mutate({ code, seatId: 0 })
  await page.getByLabel('Your name').fill('Ana')
  await button(page, 'Join').click()
  await expect(score(page)).toContainText('Ana')
})
