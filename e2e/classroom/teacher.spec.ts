import { readFileSync } from 'node:fs'
import type { Question } from '@ladders/engine/questions'
import type { Locator, Page } from '@playwright/test'
import { parse } from 'csv-parse/sync'
import { expect, expectAccessible, PHONE, test } from '../harness.ts'
import { button, call, confirm, connection, doubleTap } from '../play/steps.ts'
import { ScriptedClass } from './scripted.ts'
import { joinRace, score, title } from './steps.ts'

const QUESTIONS: Question[] = [
  { text: 'Capital of Peru?', answers: ['Lima'] },
  { text: 'Capital of Norway?', answers: ['Oslo'] },
  { text: '=Capital of Kenya?', answers: ['Nairobi'] },
]
const FORMULA = '=HYPERLINK("x","<b>y")'

const rightAnswerTo = (text: string) => QUESTIONS.find((one) => one.text === text)!.answers[0]!
const radio = (scope: Page | Locator, name: string) =>
  scope.getByRole('radio', { name, exact: true })
const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true })
const leaders = (page: Page) => page.getByRole('list', { name: 'Leaders' }).getByRole('listitem')
const rows = (page: Page, name: string) => page.getByRole('table', { name }).locator('tbody tr')
const numbered = (count: number, from = 0) =>
  Array.from({ length: count }, (_, index) => `Wilhelmina ${from + index + 101}`)

let pupils: ScriptedClass
test.beforeEach(() => {
  pupils = new ScriptedClass()
})
test.afterEach(() => pupils.close())

/** Presses the set-up's button, and gives the new race's code. */
async function create(page: Page): Promise<string> {
  await button(page, 'Create the race').click()
  await page.waitForURL('/t/*')
  return page.url().split('/').at(-1)!
}

async function raceOn(page: Page, questions: Question[]): Promise<string> {
  await page.goto('/teach')
  await expect(page.getByText(/^Each pupil answers about/)).toBeVisible()
  const set = await call(page, 'sets.save', {
    requestId: crypto.randomUUID(),
    name: 'Capitals',
    questions,
  })
  await page.goto(`/teach?set=${set.id}`)
  return create(page)
}

async function answersReach(count: number): Promise<void> {
  await expect.poll(() => pupils.answers.length, { timeout: 90_000 }).toBeGreaterThanOrEqual(count)
}

/** Nothing scrolls, and each of these is whole on screen, with nothing over its middle. */
async function expectInView(page: Page, ...things: Locator[]): Promise<void> {
  const { width, height } = page.viewportSize()!
  await expect(page.locator('html')).toHaveJSProperty('scrollWidth', width)
  await expect(page.locator('html')).toHaveJSProperty('scrollHeight', height)
  for (const thing of things) {
    await expect(thing.first()).toBeVisible()
    const hidden = () =>
      thing.evaluateAll((all) =>
        all
          .filter((one) => {
            const { x, y, width, height, right, bottom } = one.getBoundingClientRect()
            const isCovered = !one.contains(
              document.elementFromPoint(x + width / 2, bottom - height / 4),
            )
            return isCovered || x < 0 || y < 0 || right > innerWidth || bottom > innerHeight
          })
          .map((one) => one.textContent),
      )
    await expect.poll(hidden).toEqual([])
  }
}

test('a teacher with no account sets up a race, and is told which rules do not apply', async ({
  visitor,
}) => {
  const page = await visitor()
  await page.goto('/')
  await page.getByRole('link', { name: /^Teaching\?/ }).click()
  await expect(page.getByText('Pupils’ names are erased 90 days after the race.')).toBeVisible()
  const each = page.getByText(/^Each pupil answers about/)
  const inTenMinutes = await each.innerText()
  await expectAccessible(page)

  await radio(page, 'Other').click()
  await page.getByLabel('Minutes to race').fill('61')
  await expect(
    page.getByText('A race takes a whole number of minutes, from 1 to 60.'),
  ).toBeVisible()
  await expect(button(page, 'Create the race')).toBeDisabled()
  await page.getByLabel('Minutes to race').fill('7')
  await expect(each).not.toHaveText(inTenMinutes)

  await radio(page, 'Made-up names').click()
  await page.getByRole('switch', { name: 'Choose the board and rules' }).click()
  await page
    .getByRole('radiogroup', { name: 'Board' })
    .getByRole('radio', { name: 'Classic 100 squares' })
    .click()
  await expect(page.getByText(/of 100 squares\.$/)).toBeVisible()
  await page.getByText('Make your own rules').click()
  await page.getByRole('switch', { name: 'Bumping' }).click()
  await expect(page.getByText('These do not apply in a race:').getByRole('listitem')).toHaveText([
    'Bumping',
  ])
  await expectAccessible(page)

  await doubleTap(button(page, 'Create the race'), async () => {})
  await page.waitForURL('/t/*')
  await expect(page.getByText('You have 7 minutes.')).toBeVisible()
  await expect(button(page, 'Start')).toBeDisabled()
  const { races } = await call(page, 'races.mine', {}, 'GET')
  expect(races).toHaveLength(1)

  const stranger = await visitor(PHONE)
  await stranger.goto(`/t/${races[0].code}?report`)
  await expect(title(stranger)).toHaveText('This page is the teacher’s')
  await link(stranger, 'Join as a pupil').click()
  await button(stranger, 'Join').click()
  await expect(page.getByText('1 pupil has joined')).toBeVisible()

  await page.goto('/teach')
  await expect(page.getByLabel('Minutes to race')).toHaveValue('7')
  await expect(page.getByRole('region', { name: 'My races' })).toContainText('1 pupil · 7 minutes')
})

test('the projector fits 1, 30 and 100 pupils, and names only the leaders', async ({
  visitor,
  ownServer,
}) => {
  test.slow()
  const server = await ownServer()
  const page = await visitor({ baseURL: server.url })
  const code = await raceOn(page, QUESTIONS)
  const onEachScreen = async (check: () => Promise<void>) => {
    for (const [width, height] of [
      [1024, 768],
      [1366, 650],
      [1920, 1080],
    ]) {
      await page.setViewportSize({ width, height })
      await check()
    }
  }
  const wall = page.getByRole('list', { name: 'Pupils' }).getByRole('listitem')
  for (const [had, count] of [
    [0, 1],
    [1, 30],
    [30, 100],
  ]) {
    await pupils.join(server.url, code, numbered(count - had, had))
    await expect(wall).toHaveCount(count)
    await onEachScreen(() =>
      expectInView(page, wall, page.getByText(`${code.slice(0, 4)} ${code.slice(4)}`)),
    )
  }
  await expect(page.getByText('The race is full')).toBeVisible()
  await expectAccessible(page)

  await button(page, 'Start').click()
  pupils.play((text, _, seat) => (seat < 90 ? rightAnswerTo(text) : 'Atlantis'), 4000)
  await answersReach(150)
  await pupils.stop()
  await expect(page.getByText(`${pupils.answers.length} questions answered`)).toBeVisible()
  await expect(page.locator('[data-seat]')).toHaveCount(100)
  await expect(leaders(page)).toHaveCount(5)
  await onEachScreen(() => expectInView(page, leaders(page), page.getByRole('timer')))
  await expectAccessible(page)

  const expectOnlyLeaders = async () => {
    const shown = await page.locator('body').innerText()
    expect(shown.match(/Wilhelmina \d+/g)).toHaveLength(5)
    expect(shown).not.toMatch(/Lima|Oslo|Nairobi|Atlantis|Capital of|%|Wilhelmina (19[1-9]|200)/)
  }
  await expectOnlyLeaders()
  await button(page, 'Report').click()
  await expectOnlyLeaders()
  await button(page, 'Not now').click()
  await confirm(page, 'End', 'End the race')
  await expect(title(page)).toHaveText('The race is over')
  await onEachScreen(() => expectInView(page, leaders(page)))
  await expectOnlyLeaders()
  await expectAccessible(page)
})

test('from a phone: rename, move, remove, lock, pause, and come back to end', async ({
  visitor,
  server,
}) => {
  const [page, ana, tablet] = [
    await visitor({ ...PHONE, colorScheme: 'dark' }),
    await visitor(PHONE),
    await visitor(PHONE),
  ]
  const code = await raceOn(page, QUESTIONS)
  await joinRace(ana, `/r/${code}`, 'Ana')
  await pupils.join(server.url, code, ['Bo'])
  await doubleTap(button(page, 'Start'), () => button(page, 'Pause').waitFor())
  await expect(button(ana, 'Roll!')).toBeVisible()
  await expect(button(page, 'Pause')).toBeVisible()

  await button(page, 'Lock').click()
  await expect(button(page, 'Unlock')).toBeVisible()
  await tablet.goto(`/r/${code}`)
  await expect(title(tablet)).toHaveText('This race is locked')

  await button(page, 'Pupils').click()
  await expect(page.getByText('2 of 2 connected.')).toBeVisible()
  await expectAccessible(page)
  await button(page, 'Rename Ana').click()
  await page.getByLabel('New name').fill('bo')
  await button(page, 'Save').click()
  await expect(page.getByText(/already has that name/)).toBeVisible()
  await page.getByLabel('New name').fill('Anabel')
  await button(page, 'Save').click()
  await expect(score(ana)).toContainText('Anabel')

  await button(page, 'Move Anabel to another device').click()
  await expect(page.getByLabel('Move code')).toBeHidden()
  await button(page, 'Show the move code').click()
  await tablet.goto(await page.getByLabel('Link to the place').inputValue())
  await expect(score(tablet)).toContainText('Anabel')
  await expect(title(ana)).toHaveText('You have moved to another device')
  await expectAccessible(page)
  await button(page, 'Done').click()

  await button(page, 'Remove Bo').click()
  await expect(page.locator('[data-seat]')).toHaveCount(2)
  await button(page, 'Remove').click()
  await expect(page.locator('[data-seat]')).toHaveCount(1)
  // The token goes by the socket, and the question's dialog by the reply.
  await expect(page.getByRole('dialog')).toHaveCount(1)
  await button(page, 'Close').click()

  await button(page, 'Pause').click()
  await expect(button(tablet, 'Paused')).toBeVisible()
  await expect(button(page, 'Resume')).toBeVisible()
  const time = await page.getByRole('timer').innerText()
  await page.goto('/teach')
  await expect(link(page, 'Back to the race')).toBeVisible()
  await expect(page.getByText(/^Each pupil answers about/)).toBeVisible()
  await expectAccessible(page)
  await link(page, 'Back to the race').click()
  await expect(page.getByRole('timer')).toHaveText(time)
  await expect(connection(page)).toHaveText('Live')
  await button(page, 'Resume').click()
  await confirm(page, 'End', 'Cancel')
  await expect(button(tablet, 'Roll!')).toBeVisible()
  await confirm(page, 'End', 'End the race')
  await expect(title(tablet)).toHaveText('The race is over!')
})

test('the report follows the race, exports text as text, races the most missed, and is deleted', async ({
  visitor,
  server,
}) => {
  const page = await visitor()
  const code = await raceOn(page, QUESTIONS)
  await pupils.join(server.url, code, ['-Ana', 'Bo'])
  await button(page, 'Start').click()
  await button(page, 'Report').click()
  await link(page, 'Show the report').click()
  await expect(page.getByText('No answers yet')).toBeVisible()

  pupils.play(
    (text, _, seat) => (seat === 0 && text.includes('Kenya') ? FORMULA : rightAnswerTo(text)),
    400,
  )
  const anas = () => pupils.answers.filter(({ pupil }) => pupil === '-Ana')
  await expect
    .poll(() => new Set(anas().map(({ question }) => question)).size, { timeout: 60_000 })
    .toBe(3)
  await pupils.stop()
  await expect(page.getByText(`${pupils.answers.length} answers,`)).toBeVisible()
  await expect(rows(page, 'Questions').first()).toContainText(FORMULA)
  await expectAccessible(page)
  await rows(page, 'Questions').first().getByRole('button').click()
  await expect(
    page.getByRole('region', { name: '1 pupil missed it' }).getByRole('listitem'),
  ).toHaveText([/-Ana$/])
  await button(page, 'Close').click()

  await radio(page, 'Pupils').click()
  await expectAccessible(page)
  await button(page, '-Ana').click()
  await expect(page.getByRole('region', { name: '1 question missed' })).toContainText('Kenya')
  await expectAccessible(page)
  await button(page, 'Close').click()

  await radio(page, 'Grid').click()
  const marks = page.getByRole('row', { name: /^-Ana/ }).getByRole('img')
  await expect(marks).toHaveText(['✗', '✓', '✓'])
  await radio(page, 'Order in the set').click()
  await expect(marks).toHaveText(['✓', '✓', '✗'])
  await expectAccessible(page)

  const download = async (name: string) => {
    const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()])
    return parse(readFileSync(await file.path()), { bom: true, columns: true })
  }
  expect((await download('Questions as CSV'))[2]).toMatchObject({
    Question: "'=Capital of Kenya?",
    'Commonest wrong answer': `'${FORMULA}`,
  })
  expect((await download('Pupils as CSV'))[0]).toMatchObject({
    Pupil: "'-Ana",
    Answers: `${anas().length}`,
    "'=Capital of Kenya?": 'Wrong',
  })

  await call(page, 'races.end', { code })
  await button(page, 'Race the most missed').click()
  await expect(page.getByText('Waiting for pupils…')).toBeVisible()
  const { races } = await call(page, 'races.mine', {}, 'GET')
  expect(races).toMatchObject([{ status: 'lobby', questionCount: 1 }, { code }])

  await page.goto('/teach')
  await link(page, 'Report').click()
  await confirm(page, 'Delete the report', 'Delete')
  await expect(title(page)).toHaveText('Report deleted')
  await page.reload()
  await expect(title(page)).toHaveText('Report deleted')
})

test('a grid of 100 pupils by 2,000 questions scrolls to its last cell, and holds few at a time', async ({
  visitor,
}) => {
  const page = await visitor()
  const code = await raceOn(page, QUESTIONS)
  // No class could answer so many in a test, so this report is put in place of the server's.
  const score = { answered: 100, right: 99 }
  const questions = Array.from({ length: 2000 }, (_, index) => ({
    ...score,
    index,
    text: `Question ${index + 1}`,
    answer: '1',
    pupils: 100,
    missedBy: 0,
    commonestWrong: null,
  }))
  const results = numbered(100).map((name, seatId) => ({
    ...score,
    seatId,
    name,
    laps: 0,
    square: 0,
    removed: false,
    marks: 'r'.repeat(1999) + (seatId === 99 ? 'w' : 'r'),
  }))
  const data = {
    ...(await call(page, 'races.report', { code }, 'GET')),
    ...score,
    questions,
    pupils: results,
  }
  await page.route('**/trpc/races.report*', (route) =>
    route.fulfill({ json: { result: { data } } }),
  )
  await page.goto(`/t/${code}?report`)
  await button(page, 'Next questions').click()
  await expect(rows(page, 'Questions').first()).toContainText('Question 51')

  await radio(page, 'Grid').click()
  const grid = page.getByRole('region', { name: 'Grid' })
  await grid.evaluate((scroller) => {
    scroller.scrollIntoView()
    scroller.scrollTo(scroller.scrollWidth, scroller.scrollHeight)
  })
  await expect(grid.getByRole('img', { name: 'Wrong' })).toBeInViewport()
  await expect(grid.getByRole('columnheader', { name: 'Question 2000' })).toBeInViewport()
  await expect(grid.getByRole('rowheader', { name: 'Wilhelmina 200' })).toBeInViewport()
  expect(await grid.locator('td').count()).toBeLessThan(1500)
})
