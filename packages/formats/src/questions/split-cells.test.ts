import { expect, test } from 'vitest'
import { writeQuestionsCsv } from './index.ts'
import { listed, typed } from './test-kit.ts'

const EXPLAINED = 'Question,Answer,Explanation\n'

test.each([
  `${EXPLAINED}What is 1,000 + 1?,1001`,
  `${EXPLAINED}In France, what is the capital?,Paris`,
  `${EXPLAINED}In France, what is the capital?, Paris`,
  `${EXPLAINED}Red, green and what make white,blue`,
  `${EXPLAINED}Where is the Louvre?,Paris, France`,
  `${EXPLAINED}Half of 2,500,1250`,
  `${EXPLAINED}Pi?,3,14`,
  'Question,Answer,Topic\nHalf of 2,500,1250,\nPet?,dog,',
  'Question,Answer,\nIf x is 2,what is 2x?,4',
  'Question,Correct,A,B,C\nFlag?,B,red, white,blue',
  'Question,A,B,Correct,Explanation\nOf 1 and 2, which is odd?,1,2,A',
  'Soal;Jawaban;Pembahasan\nAni punya 2; Budi 3. Berapa?;5',
  'السؤال،الإجابة،الشرح\nفي مصر، ما العاصمة؟،القاهرة',
])('%j is not played', async (file) => {
  expect((await listed(file))[0]).toMatch(/^2: cell-may-be-split/)
})

test.each([
  `${EXPLAINED}2 + 2,4,2 and 2 make 4`,
  `${EXPLAINED}Capital of France, Paris, It is on the Seine`,
  `${EXPLAINED}Capital?, Paris,On the Seine`,
  `${EXPLAINED}"Pi?","3","14"`,
  `${EXPLAINED}"Where, in France?",Paris,"Big, old"`,
  `${EXPLAINED}1 + 2,3,3\n2 + 2,4,`,
  `${EXPLAINED}How are you,¿Cómo estás?,Informal`,
  'Question,Answer,Points\n2 + 2,4,10',
  'Question,A,B,Correct,Explanation\nPet?,cat, dog,B,Woof',
])('%j is played', async (file) => {
  expect((await listed(file))[0]).toHaveProperty('answers')
})

test('an exported set raises no doubt', async () => {
  const questions = [{ ...typed('1 + 2', '3'), explanation: '3' }]
  expect(await listed(writeQuestionsCsv(questions))).toEqual(questions)
})
