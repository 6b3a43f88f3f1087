import type { Question } from '@ladders/engine/questions'
import type { Locator, Page } from '@playwright/test'
import { expect } from '../harness.ts'
import { button } from '../play/steps.ts'

export async function joinRace(page: Page, link: string, name: string): Promise<void> {
  await page.goto(link)
  await page.getByLabel('Your name').fill(name)
  await button(page, 'Join').click()
  await expect(score(page)).toContainText(name)
}

/** A pupil's name, square, right answers and lap. */
export function score(page: Page): Locator {
  return page.getByRole('region', { name: 'You', exact: true })
}

export function title(page: Page): Locator {
  return page.getByRole('heading', { level: 1 })
}

/** The text of the question on screen. */
export function questionOn(page: Page): Locator {
  return page.locator('.race-question').getByRole('heading', { level: 2 })
}

/** Rolls, after any wait, and gives the question that comes. */
export async function rollFor(page: Page, questions: readonly Question[]): Promise<Question> {
  await button(page, 'Roll!').click({ timeout: 30_000 })
  await expect(page.getByText('Get it right to move!')).toBeVisible()
  const text = await questionOn(page).innerText()
  return questions.find((question) => question.text === text)!
}

/** Picks or types an answer. */
export async function give(page: Page, { options }: Question, given: string): Promise<void> {
  if (options) return button(page, given).click()
  await page.getByLabel('Your answer').fill(given)
  await button(page, 'Answer').click()
}

/** Answers the open question rightly, and waits until the next roll is offered. */
export async function answerRightly(page: Page, question: Question): Promise<void> {
  await give(page, question, question.answers[0]!)
  if (question.explanation) await button(page, 'Move!').click()
  await expect(button(page, 'Roll!')).toBeVisible()
}
