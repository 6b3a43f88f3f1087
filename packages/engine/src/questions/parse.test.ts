import fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseQuestions, QUESTION_LIMITS, questionFaults } from './index.ts'

const FINE = { text: '6 × 7 = ?', answers: ['42'] }

test('a set comes back trimmed, in one order of fields, and without what says nothing', () => {
  const given = {
    tolerance: 0,
    explanation: ' ',
    answers: [' a', 'a'],
    options: ['a ', 'b'],
    text: ' One\r\nTwo ',
  }
  expect(JSON.stringify(parseQuestions({ questions: [given] }).value)).toBe(
    '[{"text":"One\\nTwo","options":["a","b"],"answers":["a"]}]',
  )
})

test.each([
  [{ colour: 1 }, { code: 'question-unknown-field' }],
  [{ text: 7 }, { code: 'question-not-text', field: 'text' }],
  [{ text: '\u200b' }, { code: 'question-blank', field: 'text' }],
  [{ text: 'x'.repeat(1001) }, { code: 'question-too-long', field: 'text' }],
  [{ explanation: '\ud800' }, { code: 'question-unprintable', field: 'explanation' }],
  [{ options: ['42'] }, { code: 'option-count', field: 'options' }],
  [{ options: ['42', ...'abcdef'] }, { code: 'option-count', field: 'options' }],
  [{ options: ['42', 'é', 'e\u0301'] }, { code: 'option-repeated', field: 'options', item: 2 }],
  [{ options: ['a', 'b'] }, { code: 'right-answer-not-an-option', field: 'answers', item: 0 }],
  [{ answers: '42' }, { code: 'question-not-a-list', field: 'answers' }],
  [{ answers: [] }, { code: 'no-right-answer', field: 'answers' }],
  [{ answers: Array(21).fill('a') }, { code: 'too-many-answers', field: 'answers' }],
  [{ tolerance: -1 }, { code: 'wrong-tolerance', field: 'tolerance' }],
  [{ answers: ['many'], tolerance: 1 }, { code: 'tolerance-without-number' }],
  [{ options: ['42', '7'], tolerance: 1 }, { code: 'tolerance-without-number' }],
])('fault %# is named, with its place', (change, fault) => {
  expect(questionFaults({ ...FINE, ...change })).toMatchObject([fault])
})

test('a refusal says which question is at fault', () => {
  expect(parseQuestions([FINE, { text: 'Why?' }, null]).error).toMatchObject({
    message: 'Question 2: There is no right answer.',
    faults: [{ index: 1 }, { index: 2, code: 'question-not-an-object' }],
  })
})

test('a set is limited in questions, and in bytes whatever its script', () => {
  const full = (text) => Array(QUESTION_LIMITS.questions).fill({ ...FINE, text })
  expect(parseQuestions(full('x'.repeat(900))).value).toHaveLength(2000)
  expect(parseQuestions(full('問'.repeat(400))).error.reason).toBe('questions-too-large')
  expect(parseQuestions([...full('x'), FINE]).error.reason).toBe('too-many-questions')
  expect(parseQuestions([]).error.reason).toBe('no-questions')
  expect(parseQuestions('x').error.reason).toBe('not-questions')
})

test('anything is either refused, or gives a set that parses to itself', () => {
  const texts = fc.array(fc.string(), { maxLength: 3 })
  const or = (likely) => fc.oneof({ weight: 6, arbitrary: likely }, fc.anything({ maxDepth: 1 }))
  const fields = {
    text: or(fc.string()),
    options: or(texts),
    answers: or(texts),
    tolerance: or(fc.nat(1)),
  }
  const holds = (question) => {
    const parsed = parseQuestions([question])
    expect(parsed.ok).toBe(questionFaults(question).length === 0)
    if (parsed.ok) expect(parseQuestions(parsed.value)).toEqual(parsed)
  }
  fc.assert(fc.property(fc.record(fields, { requiredKeys: ['text', 'answers'] }), holds), {
    seed: 1,
    numRuns: 500,
  })
})
