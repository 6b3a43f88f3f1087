import type { Locator, Page } from '@playwright/test'
import { expect, expectAccessible, PHONE, test } from '../harness.ts'
import { button, slowGame } from '../play/steps.ts'
import { scriptedRace } from './scripted.ts'
import { give, joinRace, questionOn, rollFor, score } from './steps.ts'

const SCREENS = [
  [320, 568],
  [568, 320],
  [768, 1024],
  [1024, 768],
]

/** What a keyboard leaves of a phone and of a tablet, each on its side. */
const ABOVE_A_KEYBOARD = [
  [667, 170],
  [1024, 330],
]

const NAME = 'Maximiliana Wolfgang'

async function expectInView(page: Page, screens: number[][], ...parts: Locator[]): Promise<void> {
  for (const [width, height] of screens) {
    await page.setViewportSize({ width, height })
    for (const part of parts) {
      await expect(part, `${width}×${height}`).toBeInViewport({ ratio: 0.98 })
    }
    await expect(page.locator('html')).toHaveJSProperty('scrollWidth', width)
  }
}

test('the next thing to press is in view on every screen, however long the words', async ({
  visitor,
  server,
}) => {
  const question = {
    text: 'Which of these animals breathes air, although it lives in the sea?',
    options: ['Blue whale', 'Hammerhead shark', 'Octopus', 'Jellyfish'],
    answers: ['Blue whale'],
    explanation: 'A whale is a mammal, so it has lungs and comes up to breathe. '.repeat(3).trim(),
  }
  const { code, races } = await scriptedRace(server.url, [question], slowGame(100))
  const page = await visitor({ ...PHONE, colorScheme: 'dark' })
  await page.goto(`/r/${code}`)
  await expectInView(page, SCREENS, page.getByLabel('Your name'), button(page, 'Join'))
  await joinRace(page, `/r/${code}`, NAME)
  await races.start.mutate({ code })
  await expectInView(
    page,
    SCREENS,
    score(page),
    page.locator('.ladders-stage'),
    button(page, 'Roll!'),
  )

  await rollFor(page, [question])
  const options = question.options.map((option) => button(page, option))
  await expectInView(page, SCREENS, questionOn(page), ...options)
  await expectAccessible(page)

  await page.setViewportSize({ width: 320, height: 568 })
  await give(page, question, 'Octopus')
  await expect(page.getByText('The answer is')).toBeInViewport()
  await expect(page.getByText(question.explanation)).toBeInViewport({ ratio: 0.9 })
  await expectInView(page, SCREENS, page.getByRole('button', { name: /^(Read the answer|Roll!)/ }))
  await expectAccessible(page)
})

test('a question and its field stay in view above a keyboard', async ({ visitor, server }) => {
  const question = { text: 'What is a baby frog called?', answers: ['tadpole'] }
  const { code, races } = await scriptedRace(server.url, [question])
  const page = await visitor(PHONE)
  await joinRace(page, `/r/${code}`, 'Ana')
  await races.start.mutate({ code })
  await rollFor(page, [question])
  const parts = [questionOn(page), page.getByLabel('Your answer'), button(page, 'Answer')]
  await expectInView(page, ABOVE_A_KEYBOARD, ...parts)
})
