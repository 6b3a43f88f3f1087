import { parseQuestions } from '@ladders/engine/questions'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { writeQuestionsCsv, writeQuestionsJson, writeQuestionsXlsx } from './index.ts'
import { choice, found, typed } from './test-kit.ts'

const piece = fc.oneof(
  {
    weight: 5,
    arbitrary: fc.constantFrom(
      ...`= + - @ ' " ; , | \t \n \\ < &amp; { } 1 2 0 / . A B Mar #N/A true --- typing Question _x0041_ \`\`\` \u2028 \uFEFF \uFFFF`.split(
        ' ',
      ),
      ' ',
    ),
  },
  fc.string({ unit: 'grapheme', maxLength: 2 }),
)
const text = fc.array(piece, { minLength: 1, maxLength: 4 }).map((pieces) => pieces.join(''))
const answered = fc.oneof(
  fc.record({ answers: fc.array(text, { minLength: 1, maxLength: 3 }) }),
  fc.record({
    answers: fc.constant(['1.500']),
    tolerance: fc.double({ min: 0, noNaN: true, noDefaultInfinity: true }),
  }),
  fc.uniqueArray(text, { minLength: 2, maxLength: 6 }).chain((options) =>
    fc.record({
      options: fc.constant(options),
      answers: fc.shuffledSubarray(options, { minLength: 1 }),
    }),
  ),
)
const question = fc
  .tuple(fc.record({ text, explanation: text }, { requiredKeys: ['text'] }), answered)
  .map(([asked, answers]) => parseQuestions([{ ...asked, ...answers }]).value?.[0])
  .filter(Boolean)

test.each([
  ['JSON', writeQuestionsJson, 500],
  ['CSV', writeQuestionsCsv, 1000],
  ['.xlsx', writeQuestionsXlsx, 100],
])(
  'whatever is written as %s reads back the same',
  { timeout: 600_000 },
  async (_, write, runs) => {
    const holds = async (questions) => {
      const file = await write(questions)
      expect(await found(Buffer.from(file))).toMatchObject({ notes: [] })
      expect((await found(Buffer.from(file))).questions).toEqual(questions)
    }
    const sets = fc.array(question, { minLength: 1, maxLength: 4 })
    await fc.assert(fc.asyncProperty(sets, holds), {
      seed: 1,
      numRuns: Number(process.env.FUZZ_RUNS ?? runs),
    })
  },
)

test('CSV has only the columns that are needed, and nothing that a spreadsheet would change', () => {
  const questions = [choice('=1+1', ['2', '1/2'], '2'), typed('6 × 7 = ?', '42', 'forty-two')]
  expect(writeQuestionsCsv(questions).split('\r\n')).toEqual([
    '\uFEFF"Question","A","B","Correct letter","Answer","Also right 1"',
    `"'=1+1","2","'1/2","A",,`,
    '"6 × 7 = ?",,,,"42","forty-two"',
    '',
  ])
})
