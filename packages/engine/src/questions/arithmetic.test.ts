import { expect, test } from 'vitest'
import { arithmeticQuestions, parseQuestions } from './index.ts'

const WORK = { '+': (a, b) => a + b, '×': (a, b) => a * b, '÷': (a, b) => a / b }
const EVERY_TABLE = Array.from({ length: 20 }, (_, at) => at + 1)

test.each([
  [{ kind: 'sums', within: 10 }, 45, 10],
  [{ kind: 'sums', within: 20 }, 190, 20],
  [{ kind: 'sums', within: 100 }, 1650, 100],
  [{ kind: 'times', tables: [7, 2, 7] }, 24, 84],
  [{ kind: 'times', tables: EVERY_TABLE }, 240, 240],
  [{ kind: 'division', tables: EVERY_TABLE }, 240, 12],
])('%j is a set of %i different questions with right answers up to %i', (choice, count, most) => {
  const questions = arithmeticQuestions(choice)
  expect(parseQuestions(questions).value).toEqual(questions)
  expect(new Set(questions.map(({ text }) => text)).size).toBe(count)
  const worked = questions.map(({ text }) => {
    const [a, sign, b] = text.split(' ')
    return WORK[sign](Number(a), Number(b))
  })
  expect(questions.map(({ answers }) => answers)).toEqual(worked.map((answer) => [String(answer)]))
  expect(Math.max(...worked)).toBe(most)
})

test('the order of the tables does not matter', () => {
  const of = (tables) => arithmeticQuestions({ kind: 'division', tables })
  expect(of([9, 3])).toEqual(of([3, 9]))
})

test.each([
  { kind: 'sums', within: 50 },
  { kind: 'times', tables: [] },
  { kind: 'division', tables: [0] },
  { kind: 'times', tables: [2.5] },
])('%j is refused', (choice) => expect(() => arithmeticQuestions(choice)).toThrow(RangeError))
