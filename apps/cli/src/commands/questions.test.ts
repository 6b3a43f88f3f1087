import { expect, test } from 'vitest'
import { json, ladders, refusal, VECTORS, vectors } from '../test-kit.ts'

const FILES = `${VECTORS}/questions`
const expected = vectors('questions/expected.json')

test.each(['kahoot.xlsx', 'gift.txt'])('%s is listed as JSON', async (name) => {
  expect(await json(`questions ${FILES}/${name}`)).toMatchObject({
    questions: expected[name],
    unplayable: [],
  })
})

test('the list marks right answers, and tells of each row that is left out', async () => {
  const file = 'Question,A,B,Answer\nPet\u202e?,cat,dog,B\nBlank?,a,b,'
  expect(await ladders('questions -', file)).toEqual({
    code: 0,
    out: '   2  Pet\\u202e?\n        cat\n      ✓ dog\n\n1 question, read as a sheet.\n1 more cannot be played.\n',
    err: 'note: Line 3 is left out. There is no right answer.\n',
  })
  expect((await json('questions -', file)).unplayable).toMatchObject([
    { line: 3, question: { text: 'Blank?' }, faults: [{ code: 'no-right-answer' }] },
  ])
})

test('an ambiguous file is refused, with the flag that settles it', async () => {
  const command = `questions ${FILES}/refused/number-or-text.csv`
  expect(await refusal(command)).toMatch(
    /Line 2: .*by its number.*\n.*--right-by number or --right-by text/,
  )
  expect((await json(`${command} --right-by text`)).questions).toMatchObject([{ answers: ['3'] }])
})

test('what is saved reads back, and replaces no file', async () => {
  const command = `questions ${FILES}/quizizz.xlsx --out saved.xlsx`
  await json(command)
  expect((await json('questions saved.xlsx')).questions).toEqual(expected['quizizz.xlsx'])
  expect(await refusal(command)).toContain('--force')
})
