import { parseQuestions } from '@ladders/engine/questions'
import { readQuestions } from '@ladders/formats/questions'
import { expect, test } from 'vitest'
import {
  blankRow,
  canBeAccepted,
  check,
  edited,
  holding,
  needsMending,
  playable,
  readBy,
  rowOf,
  rowOfEntry,
  withKind,
  withoutUnprintable,
} from './rows.ts'

const ICE = { text: 'Is ice cold?', options: ['Yes', 'No'], answers: ['Yes'], explanation: 'Brr.' }
const PI = { text: 'π?', answers: ['3.14', '22/7'], tolerance: 0.005 }

const codesOf = (row) => check(row).faults.map(({ code }) => code)

async function rowsIn(file) {
  const read = await readQuestions(file)
  return (read.ok ? read.value : read.error).entries.map(rowOfEntry)
}

test('a saved question comes out of the editor as it went in', () => {
  expect(playable([ICE, PI].map(rowOf))).toEqual([ICE, PI])
})

test('a blank row is neither played nor to be mended', () => {
  const rows = [blankRow(1), blankRow(2, false)]
  expect([playable(rows), rows.filter(needsMending)]).toEqual([[], []])
})

test('a question made typed and changed back keeps its wrong options', () => {
  const typed = withKind(rowOf(ICE, 1), true)
  expect(playable([typed])).toEqual([{ ...ICE, options: undefined }])
  expect(playable([withKind(typed, false)])).toEqual([ICE])
})

test.each([
  ['0.5', 0.5],
  ['0,5', 0.5],
  ['1.125', 1.125],
  ['٢', 2],
  [' ', undefined],
  ['0', undefined],
])('a tolerance typed as %j is %s', (tolerance, value) => {
  const questions = parseQuestions(playable([{ ...rowOf(PI, 1), tolerance }]))
  expect(questions.value[0].tolerance).toBe(value)
})

test.each(['a bit', '-1', '1,500'])('a tolerance typed as %j is not guessed at', (tolerance) => {
  expect(codesOf({ ...rowOf(PI, 1), tolerance })).toEqual(['wrong-tolerance'])
})

test('an ambiguous row waits for a reading, through any other edit', async () => {
  const [row] = await rowsIn(
    'Question,Option 1,Option 2,Option 3,Option 4,Correct\n7 - 4?,4,3,2,1,3',
  )
  const reworded = edited(row, { text: 'What is 7 - 4?' })
  expect([row.line, codesOf(reworded), canBeAccepted(reworded)]).toEqual([2, ['ambiguous'], false])
  expect(playable([readBy(reworded, 'text')])[0].answers).toEqual(['3'])
  expect(playable([readBy(reworded, 'number')])[0].answers).toEqual(['2'])
  expect(playable([readBy(reworded, 'letter')])).toEqual([])
})

test('a doubt that only the file shows keeps a row out until it is accepted', () => {
  const faults = [{ code: 'needs-picture', message: 'It needs its picture.' }]
  const row = rowOfEntry({ line: 4, question: ICE, faults }, 1)
  expect([playable([row]), canBeAccepted(row)]).toEqual([[], true])
  expect(playable([edited(row)])).toEqual([ICE])
})

test('a character that no field shows can be taken out', () => {
  const row = rowOf({ ...ICE, text: 'Is ice\u0007 cold?' }, 1)
  expect(codesOf(row)).toEqual(['question-unprintable'])
  expect(playable([withoutUnprintable(row)])).toEqual([ICE])
})

test('a search finds words in any part, case or Unicode form', () => {
  const row = rowOf({ ...ICE, options: ['Yes', 'Cafe\u0301'] }, 1)
  expect(['ICE', 'café', 'brr', 'fire'].map((words) => holding(words)(row))).toEqual([
    true,
    true,
    true,
    false,
  ])
})
