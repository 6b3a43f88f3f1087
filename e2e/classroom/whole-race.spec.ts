import { readFileSync } from 'node:fs'
import type { Question } from '@ladders/engine/questions'
import type { Page } from '@playwright/test'
import { parse } from 'csv-parse/sync'
import writeExcelFile from 'write-excel-file/node'
import { expect, expectAccessible, PHONE, test } from '../harness.ts'
import { button, call, confirm, connection } from '../play/steps.ts'
import { dropFile } from '../questions/steps.ts'
import { Received } from './leaks.ts'
import { type GivenAnswer, ScriptedClass } from './scripted.ts'
import { give, joinRace, questionOn, rollFor, score, title } from './steps.ts'

const CAPITALS = {
  Australia: 'Canberra',
  Canada: 'Ottawa',
  Egypt: 'Cairo',
  Kenya: 'Nairobi',
  Norway: 'Oslo',
  Peru: 'Lima',
  Thailand: 'Bangkok',
  Vietnam: 'Hanoi',
  Ghana: 'Accra',
  Portugal: 'Lisbon',
}
const WRONG = 'Atlantis'

/** Every other one is typed. */
const QUESTIONS: Question[] = Object.entries(CAPITALS).map(([country, city], index) => ({
  text: `What is the capital of ${country}?`,
  answers: [city],
  explanation: `The government of ${country} sits there.`,
  ...(index % 2 === 0 && { options: [city, WRONG, 'El Dorado'] }),
}))

const SCRIPTED = Array.from({ length: 30 }, (_, index) => `Script ${101 + index}`)
const NAMES = ['Anastasia', 'Bartholomew', ...SCRIPTED]

const rightAnswerTo = (text: string) => QUESTIONS.find((one) => one.text === text)!.answers[0]!
const isRight = ({ question, given }: GivenAnswer) => given === rightAnswerTo(question)

test('a class races on a dropped workbook, through a crash, and the report has each answer once', async ({
  visitor,
  ownServer,
}) => {
  test.slow()
  const server = await ownServer()
  const baseURL = server.url
  const teacher = await visitor({ baseURL })
  const seenByTeacher = new Received(teacher)
  const ana = new BrowserPupil('Anastasia', await visitor({ ...PHONE, baseURL }))
  const bart = new BrowserPupil('Bartholomew', await visitor({ baseURL }))
  const scripted = new ScriptedClass()
  const moreAnswers = async (count: number) => {
    const wanted = scripted.answers.length + count
    await expect.poll(() => scripted.answers.length, { timeout: 60_000 }).toBeGreaterThan(wanted)
  }

  await teacher.goto('/')
  await teacher.getByRole('link', { name: /^Teaching\?/ }).click()
  await dropWorkbook(teacher)
  await button(teacher, 'Create the race').click()
  await teacher.waitForURL('/t/*')
  const code = teacher.url().split('/').at(-1)!

  try {
    await test.step('the class joins, and races', async () => {
      await ana.page.goto('/')
      const field = ana.page.getByLabel('Got a code')
      await field.fill('BCDF 2345')
      await field.press('Enter')
      await expect(ana.page.getByText('There is no game with that code.')).toBeVisible()
      await field.fill(code.toLowerCase())
      await button(ana.page, 'Join').click()
      await ana.page.waitForURL(`/r/${code}`)
      await joinRace(ana.page, ana.page.url(), ana.name)
      await scripted.join(server.url, code, SCRIPTED)
      await expect(teacher.getByRole('list', { name: 'Pupils' }).getByRole('listitem')).toHaveCount(
        31,
      )
      await button(teacher, 'Start').click()
      scripted.play((text, number, seat) =>
        (number + seat) % 5 === 0 ? WRONG : rightAnswerTo(text),
      )
      await joinRace(bart.page, `/r/${code}`, bart.name)
      await Promise.all([ana.playRoll('right'), bart.playRoll('wrong')])
      await moreAnswers(30)
    })

    await test.step('the server is killed with a question on each screen', async () => {
      const [hers, his] = await Promise.all([ana.roll(), bart.roll()])
      await server.kill()
      await ana.answer(hers, 'right')
      await expect(ana.page.getByText('Your answer is saved on this device')).toBeVisible()
      await expect(connection(teacher)).toHaveText('Reconnecting')
      // Her tab is gone before the server is back, so only the browser's storage has the answer.
      await ana.page.goto('about:blank')
      await server.start()
      await ana.page.goto(`/r/${code}`)
      await button(ana.page, 'Move!').click()
      await expect(score(ana.page)).toContainText('2 right')

      await expect(connection(bart.page)).toHaveText('Live')
      await expect(questionOn(bart.page)).toHaveText(his.text)
      await bart.answer(his, 'right')
      await button(bart.page, 'Move!').click()
      await moreAnswers(30)
    })

    await test.step('the teacher’s laptop closes, and the race goes on', async () => {
      await teacher.goto('about:blank')
      await Promise.all([ana.playRoll('wrong'), bart.playRoll('right'), moreAnswers(10)])
      await teacher.goto(`/t/${code}`)
      await ana.pry(code)
      await scripted.stop()
      await confirm(teacher, 'End', 'End the race')
    })
  } finally {
    await scripted.close()
  }

  await test.step('pupils see their own results, and were sent nothing more', async () => {
    for (const pupil of [ana, bart]) {
      const { page, name, answers, received } = pupil
      await expect(title(page)).toHaveText('The race is over!')
      await expect(page.getByText('2 right out of 3')).toBeVisible()
      const missed = page.getByRole('region', { name: 'Questions to practise' })
      await expect(missed.getByRole('listitem')).toContainText([
        answers.find((one) => !isRight(one))!.question,
      ])
      await pupil.pry(code)
      expect(await received.leaks(name, NAMES, QUESTIONS)).toEqual([])
      const { seats } = await call(page, 'races.export', { code }, 'GET')
      expect(seats).toMatchObject([{ turns: answers.map((one) => ({ right: isRight(one) })) }])
    }
    await expectAccessible(ana.page)
    // The same search finds all three kinds in what a teacher is sent.
    expect(await seenByTeacher.leaks('Anastasia', NAMES, QUESTIONS)).toEqual(
      expect.arrayContaining(['Bartholomew', 'Ottawa', 'key answered']),
    )
  })

  await test.step('the report and its files hold exactly the answers given', async () => {
    const answers = [...ana.answers, ...bart.answers, ...scripted.answers]
    const by = (field: 'pupil' | 'question', value: string) =>
      answers.filter((one) => one[field] === value)
    const rightIn = (some: GivenAnswer[]) => some.filter(isRight).length
    await teacher.goto(`/t/${code}?report`)

    const rows = (name: string) => teacher.getByRole('table', { name }).locator('tbody tr')
    await expect(rows('Questions')).toHaveCount(QUESTIONS.length)
    for (const { text } of QUESTIONS) {
      const given = by('question', text)
      const row = rows('Questions').filter({ hasText: text })
      await expect(
        row.getByText(`${rightIn(given)} of ${given.length}`, { exact: true }),
      ).toBeVisible()
    }
    await teacher.getByRole('radio', { name: 'Pupils' }).click()
    await expect(rows('Pupils').getByText(/^\d+ of \d+$/)).toHaveText(
      NAMES.map((name) => `${rightIn(by('pupil', name))} of ${by('pupil', name).length}`),
    )

    expect(await download(teacher, 'Questions as CSV')).toMatchObject(
      QUESTIONS.map(({ text }) => {
        const given = by('question', text)
        const wrong = given.length - rightIn(given)
        return {
          Question: text,
          Answers: `${given.length}`,
          'Right answers': `${rightIn(given)}`,
          'Commonest wrong answer': wrong > 0 ? WRONG : '',
          'Times given': wrong > 0 ? `${wrong}` : '',
        }
      }),
    )
    expect(await download(teacher, 'Pupils as CSV')).toMatchObject(
      NAMES.map((name) => {
        const given = by('pupil', name)
        const marks = QUESTIONS.map(({ text }) => [
          text,
          markOf(given.filter((one) => one.question === text)),
        ])
        return {
          Pupil: name,
          Answers: `${given.length}`,
          'Right answers': `${rightIn(given)}`,
          ...Object.fromEntries(marks),
        }
      }),
    )
  })
})

function markOf(given: GivenAnswer[]): string {
  if (given.length === 0) return ''
  return given.every(isRight) ? 'Right' : given.some(isRight) ? 'Right and wrong' : 'Wrong'
}

/** A pupil at a real browser, with a record of what they answered and of all that they were sent. */
class BrowserPupil {
  readonly name: string
  readonly page: Page
  readonly received: Received
  readonly answers: GivenAnswer[] = []

  constructor(name: string, page: Page) {
    this.name = name
    this.page = page
    this.received = new Received(page)
  }

  roll(): Promise<Question> {
    return rollFor(this.page, QUESTIONS)
  }

  async answer(question: Question, how: 'right' | 'wrong'): Promise<void> {
    const given = how === 'right' ? question.answers[0]! : WRONG
    this.answers.push({ pupil: this.name, question: question.text, given })
    this.received.noteAnswer(question)
    await give(this.page, question, given)
  }

  async playRoll(how: 'right' | 'wrong'): Promise<void> {
    const question = await this.roll()
    await this.answer(question, how)
    await expect(this.page.getByText(question.explanation!)).toBeVisible()
    if (how === 'right') await button(this.page, 'Move!').click()
  }

  /** Asks for all that a pupil could. The replies join what they were sent. */
  async pry(code: string): Promise<void> {
    await call(this.page, 'races.get', { code }, 'GET')
    const input = encodeURIComponent(JSON.stringify({ code }))
    for (const path of ['races.report', 'games.get', 'games.export']) {
      const url = `/trpc/${path}?input=${input}`
      const reply = await this.page.evaluate(async (url) => (await fetch(url)).json(), url)
      expect(reply.error.data.refusal.code, path).toMatch(/^(not-teacher|is-a-race)$/)
    }
  }
}

async function dropWorkbook(page: Page): Promise<void> {
  const rows = QUESTIONS.map(({ text, answers, options = [], explanation }) => [
    text,
    answers[0],
    options[1] ?? null,
    options[2] ?? null,
    explanation,
  ])
  const sheet = [['Question', 'Answer', 'Wrong 1', 'Wrong 2', 'Explanation'], ...rows]
  await expect(page.getByText(/^Each pupil answers about/)).toBeVisible()
  await dropFile(page, 'Capitals.xlsx', await writeExcelFile(sheet).toBuffer())
  await button(page, 'Use these questions').click()
  await expect(page.getByRole('radio', { name: /^Capitals/ })).toBeChecked()
}

async function download(page: Page, name: string): Promise<Record<string, string>[]> {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()])
  return parse(readFileSync(await file.path()), { bom: true, columns: true })
}
