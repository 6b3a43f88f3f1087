import { readFileSync } from 'node:fs'
import { verifyGame } from '@ladders/fair-dice'
import type { Page } from '@playwright/test'
import { laidOut, recordText, restingBox } from '../changing-page.ts'
import { expect, expectAccessible, PHONE, test } from '../harness.ts'
import {
  BY_THE_CLOCK,
  button,
  call,
  confirm,
  doubleTap,
  expectSquares,
  FORK_GAME,
  join,
  moveButtons,
  openNewGame,
  roll,
  rollButton,
  startForTwo,
  winnerHeading,
} from './steps.ts'

const STILL = { reducedMotion: 'reduce' } as const

/** Every roll is a 1: a ladder on 1, and after it a snake on 6. */
const JUMPS_GAME = {
  board: {
    size: 8,
    columns: 4,
    jumps: [
      { from: 1, to: 5 },
      { from: 6, to: 3 },
    ],
  },
  rules: { dice: { faces: [1] }, ask: 'jumps' },
}

const CAPITAL = {
  text: 'What is the capital of France?',
  options: ['Paris', 'Lyon', 'Nice'],
  answers: ['Paris'],
  explanation: 'It lies on the Seine.',
}

/** Saves some questions as this page's person, for `games.create`. */
async function setOf(page: Page, questions: object[]) {
  await page.goto('/games')
  await expect(page.getByText('No games yet')).toBeVisible()
  const saved = await call(page, 'sets.save', {
    requestId: crypto.randomUUID(),
    name: 'Europe',
    questions,
  })
  return { set: saved.id }
}

const option = (page: Page, name: string) =>
  page.getByRole('group', { name: 'Answers' }).getByRole('button', { name })
const field = (page: Page) => page.getByRole('textbox', { name: 'Your answer' })
const heard = (page: Page) => page.getByRole('log', { name: 'Announcements' })
const asked = (page: Page) => page.getByRole('heading', { level: 2, name: /\?/ })

test('the host turns questions on, and everyone in the lobby sees what they are in for', async ({
  visitor,
}) => {
  const [ana, bo] = [await visitor(), await visitor(PHONE)]
  await openNewGame(ana, { seats: [{ name: 'Ana' }, { bot: true }] })
  await join(bo, ana.url(), 'Bo')
  const panel = ana.getByRole('region', { name: 'Questions' })
  const summary = bo.getByRole('status', { name: 'Questions' })
  await panel.getByRole('radio', { name: 'On every roll' }).check()
  await expect(summary).toContainText(
    /Sums within 20: \d+ questions\. Each player will meet about \d\d\./,
  )
  await panel.getByRole('radio', { name: '50%' }).check()
  await expect(summary).toContainText('Bots get 50% right.')
  await panel.getByRole('radio', { name: /Times/ }).check()
  await expect(summary).not.toContainText('Sums')
  await ana.getByRole('radio', { name: /^Quick/ }).check()
  await expect(bo.getByText('Two dice.')).toBeVisible()
  await expect(bo.getByText('Answer a question right to move.')).toBeVisible()
  await expectAccessible(ana)
  await expectAccessible(bo)
  await panel.getByRole('radio', { name: 'Never' }).check()
  await expect(summary).toBeHidden()
})

test('a question is asked, marked for all to see, and gone over at the end', async ({
  visitor,
}) => {
  const [ana, bo] = [await visitor(PHONE), await visitor(STILL)]
  await startForTwo(ana, bo, { ...JUMPS_GAME, questions: await setOf(ana, [CAPITAL]) })
  await roll(ana)
  await expect(asked(ana)).toBeFocused()
  await expect(heard(bo)).toContainText(
    'A question for Ana.Answer to climb to 5!What is the capital',
  )
  await expect(option(bo, 'Paris')).toBeDisabled()
  await expect(ana.getByText('Seine')).toHaveCount(0)
  await expectAccessible(ana)

  // The second tap of a double tap does not dismiss the marking.
  await doubleTap(option(ana, 'Lyon'), () => expect(button(ana, 'Go on')).toBeVisible())
  // Bo's goes by itself.
  for (const page of [bo, ana]) {
    await expect(option(page, 'Lyon: picked, and wrong')).toBeVisible()
    await expect(option(page, 'Paris: the right answer')).toBeVisible()
    await expectSquares(page, [0, 0])
  }
  await expectAccessible(ana)
  await roll(bo)
  await expect(option(bo, 'Paris')).toBeEnabled()
  // Ana's mistake stays up for as long as she likes.
  await expect(ana.getByText('It lies on the Seine.')).toBeVisible()
  await button(ana, 'Go on').click()
  await expect(heard(ana)).toContainText('Moves to 1. Wrong answer. Misses the ladder.')
  await option(bo, 'Paris').click()
  await expectSquares(bo, [1, 5])

  await roll(ana)
  await roll(bo)
  await expect(heard(bo)).toContainText('Answer to escape the snake, or slide to 3!')
  await option(bo, 'Paris').click()
  await expectSquares(bo, [2, 6])
  for (const page of [ana, bo, ana, bo]) await roll(page)
  await expect(winnerHeading(ana)).toHaveText('Bo wins!')
  await expect(ana.getByText('Dice verified')).toBeVisible()

  await ana.goto(`${ana.url()}?turn=2`)
  await expect(ana.getByRole('list', { name: 'Right answers' })).toHaveText(
    'Ana 0 of 1 rightBo 2 of 2 right',
  )
  await expect(ana.getByRole('list', { name: 'To go over' })).toContainText(
    'Ana answered LyonThe answer is Paris',
  )
  await expect(ana.getByRole('region', { name: 'Replay' })).toContainText('Bo answered Paris')
  await expectAccessible(ana)
})

test('two tabs give one answer, which no page knew before, and the game is verified and played again', async ({
  visitor,
}) => {
  const [ana, bo] = [await visitor({ viewport: { width: 667, height: 320 } }), await visitor()]
  const received: Promise<string>[] = []
  // The text of a response that a reload cuts short never comes.
  bo.on('requestfinished', (request) => {
    const text = request.response().then((response) => response.text())
    received.push(text.catch(() => ''))
  })
  bo.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => received.push(Promise.resolve(`${payload}`))),
  )
  const sentToBo = async () => (await Promise.all(received)).join()
  const questions = await setOf(ana, [
    {
      text: 'Who lies in KV62?',
      answers: ['Tutankhamun'],
      explanation: 'Carter found him in 1922. '.repeat(6),
    },
  ])
  await startForTwo(ana, bo, {
    board: { size: 4, jumps: [] },
    rules: { dice: { faces: [4] }, ask: 'rolls' },
    questions,
  })
  await roll(ana)
  const tab = await ana.context().newPage()
  await tab.goto(ana.url())
  await bo.reload()
  await expect(asked(bo)).toBeVisible()
  await expect(field(bo)).toBeHidden()
  expect(await sentToBo()).toContain('KV62')
  expect(await sentToBo()).not.toMatch(/Tutankhamun|Carter/)

  await field(tab).fill('Tutankhamun')
  await field(ana).fill('Cleopatra')
  await button(ana, 'Answer').click()
  await expect(tab.getByText(/Answered: .?Cleopatra/)).toBeVisible()
  await expect(field(tab)).toBeHidden()
  // A reload comes back to the marking, and the button covers none of it on a low screen.
  await ana.reload()
  const explanation = ana.getByText('Carter found him')
  await expect(button(ana, 'Go on')).toBeEnabled()
  const [above, below] = [await restingBox(explanation), await restingBox(button(ana, 'Go on'))]
  expect(above.y + above.height).toBeLessThan(below.y)
  await ana.keyboard.press('Enter')
  await expect(explanation).toBeHidden()
  await ana.reload()
  await expect(button(ana, 'Bo’s turn')).toBeVisible()
  await tab.close()

  await roll(bo)
  await field(bo).fill(' tutankhamun ')
  await button(bo, 'Answer').click()
  await button(bo, 'Go on').click()
  await button(bo, 'Dice verified').click()
  const downloading = bo.waitForEvent('download')
  await bo.getByRole('button', { name: /^Download (the )?game/ }).click()
  const file = readFileSync(await (await downloading).path(), 'utf8')
  expect(file).not.toMatch(/KV62|Tutankhamun|Cleopatra/i)
  expect(JSON.parse(file).turns.map(({ right }) => right)).toEqual([false, true])
  expect(verifyGame(JSON.parse(file)).ok).toBe(true)

  await bo.keyboard.press('Escape')
  await button(bo, 'Rematch').click()
  await button(ana, 'Join the rematch').click()
  await roll(bo)
  await expect(asked(ana)).toHaveText('Who lies in KV62?')
})

test('a question that runs out of time is wrong, and whoever has left is asked none', async ({
  visitor,
}) => {
  const [ana, bo] = [await visitor(), await visitor(PHONE)]
  const questions = await setOf(ana, [{ text: '6 × 7 = ?', answers: ['42'] }])
  await startForTwo(ana, bo, { ...JUMPS_GAME, questions, options: { clockSeconds: 10 } })
  await button(bo, 'Menu').tap()
  await confirm(bo, 'Leave game', 'Leave')
  const shown = await recordText(ana.getByRole('main'))
  await expect(ana.getByRole('timer', { name: /to answer/ })).toBeVisible(BY_THE_CLOCK)
  await expect.poll(shown, BY_THE_CLOCK).toMatch(/Not this time\.The answer is .?42/)
  const log = ana.getByRole('region', { name: 'Log' })
  await expect(log).toContainText('(Out of time to answer.)')
  await expect(log).toContainText('(Away: the answer was left to chance.)')
})

test('a held key answers nothing, and what is typed outlasts a reload and an outage', async ({
  visitor,
}) => {
  const page = await visitor({ ...PHONE, ...STILL })
  const questions = await setOf(page, [{ text: '6 × 7 = ?', answers: ['42'] }])
  await openNewGame(page, {
    ...JUMPS_GAME,
    questions,
    seats: [{ name: 'Red' }, { name: 'Blue' }],
    start: true,
  })
  await expect(rollButton(page)).toBeFocused()
  await page.keyboard.down('Enter')
  await expect(field(page)).toBeFocused()
  await expect(heard(page)).toContainText('Red, your question!')
  await button(page, '4').click()
  await page.keyboard.down('Enter')
  await page.keyboard.up('Enter')
  await expect(field(page)).toHaveAttribute('autocomplete', 'off')
  await button(page, 'Show the board').click()
  await button(page, 'Show the question').click()
  await page.reload()
  await expect(field(page)).toHaveValue('4')

  await page.context().setOffline(true)
  await button(page, '2').click()
  await page.keyboard.press('Enter')
  await expect(page.getByText('Checking…')).toBeVisible()
  const shown = await recordText(page.getByRole('main'))
  await page.context().setOffline(false)
  await expect.poll(shown).toContain('Right!')
  await expectSquares(page, [5, 0])
})

test('a question follows a choice, a bot answers unasked, and the review counts answers', async ({
  visitor,
}) => {
  const page = await visitor(STILL)
  await openNewGame(page, {
    board: FORK_GAME.board,
    rules: { ...FORK_GAME.rules, ask: 'jumps' },
    questions: await setOf(page, [{ ...CAPITAL, explanation: undefined }]),
    seats: [{ name: 'Ana' }, { bot: true }],
    options: { botAccuracy: 1 },
    start: true,
  })
  const answerByKey = async () => {
    await expect(option(page, 'Paris')).toBeEnabled()
    await page.keyboard.press((await option(page, 'Paris').getAttribute('aria-keyshortcuts'))!)
  }
  await roll(page)
  const shown = await recordText(page.getByRole('main'))
  await answerByKey()
  await expect.poll(shown).toContain('gets it right!')
  await roll(page)
  await moveButtons(page).first().click()
  await expect(heard(page)).toContainText('Answer to climb to 13!')
  await answerByKey()
  await expectSquares(page, [13, 13])
  await roll(page)
  await moveButtons(page).first().click()
  await expect(page.getByText('Dice verified')).toBeVisible()
  await button(page, 'Review the game').click()
  await expect(page.getByText('Everyone’s answers').first()).toBeVisible()
  await button(page, 'Play the perfect bot').click()
  await roll(page)
  await expect(asked(page)).toHaveText(CAPITAL.text)
})

test('a question is read aloud in voices that suit it, and six long options fit any screen', async ({
  visitor,
}) => {
  const page = await visitor({ ...PHONE, ...STILL })
  await page.addInitScript(() => {
    const voices = ['en-GB', 'ar-EG'].map((lang) => ({ lang, localService: true }))
    Object.assign(window, {
      said: [],
      SpeechSynthesisUtterance: function (text) {
        this.text = text
      },
    })
    Object.assign(speechSynthesis, {
      getVoices: () => voices,
      speak: ({ text, voice }) => window.said.push([voice.lang, text]),
    })
  })
  const options = [...'123456'].map((n) => `${'هذه إجابة طويلة جدا '.repeat(4)}${n}`)
  const questions = await setOf(page, [{ text: 'Is 2 × 3 even?', options, answers: [options[0]] }])
  await openNewGame(page, {
    ...JUMPS_GAME,
    questions,
    seats: [{ name: 'Ana' }, { bot: true }],
    start: true,
  })
  await roll(page)
  await button(page, 'Read aloud').click()
  const said = await page.evaluate(() => window.said)
  expect(said[0]).toEqual(['en-GB', 'Is 2 times 3 even?'])
  expect(said.slice(1).map(([lang]) => lang)).toEqual(Array(6).fill('ar-EG'))

  await expect(option(page, options[0])).toHaveCSS('direction', 'rtl')
  for (const [width, height] of [
    [320, 568],
    [667, 320],
    [1920, 1080],
  ]) {
    await page.setViewportSize({ width, height })
    await laidOut(page)
    for (const name of options) {
      await option(page, name).scrollIntoViewIfNeeded()
      await expect(option(page, name)).toBeInViewport({ ratio: 0.98 })
    }
  }
  await expect(asked(page)).toBeInViewport()
  const size = await asked(page).evaluate((heading) => getComputedStyle(heading).fontSize)
  expect(Number.parseFloat(size)).toBeGreaterThan(54)
})
