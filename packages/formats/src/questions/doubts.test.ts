import { expect, test } from 'vitest'
import { choice, listed, typed, workbookOf } from './test-kit.ts'

const PET = choice('Pet?', ['cat', 'dog', 'fish'], 'dog')

test.each([
  'Question,Options,,,Answer\nPet?,cat,dog,fish,B',
  'Question,Answers,,,Correct\nPet?,cat,dog,fish,2',
  'Question,A,B,C,Answer\nPet?,cat,dog,fish,b) Dog',
  workbookOf({
    Quiz: [
      ['Question', 'Key', 'Choices'],
      ['Pet?', 'B', 'cat', 'dog', 'fish'],
    ],
  }),
  'Pet?\nA) cat\tB) dog\nC) fish\nAnswer: B',
  'Pet?\na. cat b. dog c. fish\nAnswer: b.',
  '**Pet?**\nA) cat\nB) dog\nC) fish\n**Answer:** B',
])('%#: options are found as teachers lay them out', async (file) => {
  expect(await listed(file)).toEqual([PET])
})

test('initials do not part an option', async () => {
  expect(await listed('Who?\nA. John B. Watson\nB.  C. Jung\nAnswer: A')).toEqual([
    choice('Who?', ['John B. Watson', 'C. Jung'], 'John B. Watson'),
  ])
})

test('a right answer that stands as the first option is no number of another', async () => {
  expect(await listed('Question,Correct answer,Answer 2,Answer 3\n1 + 1,2,3,4')).toEqual([
    choice('1 + 1', ['2', '3', '4'], '2'),
  ])
})

test('each of several tables is read by its own headings', async () => {
  const file = 'Question,Answer\n1 + 1,2\nAnswer,Question\n4,2 + 2\nQuestion,A,B\nPet?,cat,dog'
  expect(await listed(file)).toEqual([
    typed('1 + 1', '2'),
    typed('2 + 2', '4'),
    '6: no-answer-heading',
  ])
})

test.each([
  ['Question,A,B,Correct\nQ?,x,y,1\nQ?,x,y,0', 'may-count-from-zero'],
  ['Question,Answer,A,B\n1 + 1,2,3,4\n5 + 5,10,9,8\n4 + 4,8,7,9', 'may-be-no-number'],
  ['Question,Choices,Answer\nPet?,A) cat B) dog,B', 'options-not-read'],
  ['Question,First option,Second option,Answer\nPet?,cat,dog,2', 'options-not-read'],
  ['Question,Red,Blue,Answer\nPet?,cat,dog,B', 'options-not-read'],
  ['Question,Answer,Correct\nPet?,cat,no', 'right-answers-differ'],
  ['Question,Answer\n???? ?? ????????,??????', 'letters-lost'],
  ['\n1.\tWhat is H2O?\n•\tWater', 'list-mark'],
  ['\nPet? A) cat B) dog\nAnswer: B) dog', 'right-names-nothing'],
])('%j is left to the teacher', async (file, reason) => {
  expect((await listed(file))[0]).toBe(`2: ${reason}`)
})

test.each([
  ['Question,A,B,Correct\nQ?,x,y,2\nQ?,x,y,0', choice('Q?', ['x', 'y'], 'y')],
  ['Question,A,B,Correct\nQ?,x,y,2\nQ?,x,y,z', choice('Q?', ['x', 'y'], 'y')],
  ['Question,Answer,Topic,Year\nCarbon?,C,Atoms,7\nIron?,Fe,Atoms,7', typed('Carbon?', 'C')],
  ['Question,Answer,Topic,Year\n1 + 1,2,Sums,1', typed('1 + 1', '2')],
  [
    'Question,A,B,Correct\nWho is it?,Question,Answer,A',
    choice('Who is it?', ['Question', 'Answer'], 'Question'),
  ],
  ['Question,Answer,Answer\nAsh?,grey,gray', typed('Ash?', 'grey', 'gray')],
  ['Question,Answer\nWhich mark asks?,?', typed('Which mark asks?', '?')],
])('%j raises no doubt', async (file, question) => {
  expect((await listed(file))[0]).toEqual(question)
})
