import fc from 'fast-check'
import { expect, test } from 'vitest'
import { SECRET } from '../../test/kit.ts'
import { afterAnswer, NEW_DECK, nextQuestion, QUESTIONS_BETWEEN } from './deck.ts'
import { askedOf, markingOf, unlessAnswer } from './marking.ts'

const counting = (length) => Array.from({ length }, (_, at) => at)
const seeded = { seed: 16, numRuns: 60 }

/** The questions that a deck asks of some seats by turns, given how each is answered. */
function asked(order, rights, seats = 1) {
  let deck = NEW_DECK
  return rights.map((right, at) => {
    const seat = at % seats
    const question = nextQuestion(deck, { secret: SECRET, deck: 0, ...order }, seat)
    deck = afterAnswer(deck, { secret: SECRET, deck: 0, ...order }, { seat, question, right })
    return question
  })
}

test.each([1, 2, 7, 2000])('a set of %i is used up before any question repeats', (count) => {
  const questions = asked({ count }, Array(count).fill(true), 3)
  expect(questions.toSorted((a, b) => a - b)).toEqual(counting(count))
})

test('the order differs by deck, by secret and by pass, and favours no question', () => {
  const rights = Array(40).fill(true)
  const usual = asked({ count: 20 }, rights)
  expect(asked({ count: 20, deck: 1 }, rights)).not.toEqual(usual)
  expect(asked({ count: 20, secret: '08'.repeat(32) }, rights)).not.toEqual(usual)
  expect(usual.slice(20)).not.toEqual(usual.slice(0, 20))
  const orders = new Map()
  for (const deck of counting(2400)) {
    const order = String(asked({ count: 4, deck }, [true, true, true]))
    orders.set(order, (orders.get(order) ?? 0) + 1)
  }
  const chiSquared = [...orders.values()].reduce((sum, seen) => sum + (seen - 100) ** 2 / 100, 0)
  expect(orders.size).toBe(24)
  expect(chiSquared).toBeLessThan(50)
})

test('a missed question comes back to its own seat, after three others', () => {
  const alone = asked({ count: 50 }, [false, ...Array(11).fill(true)])
  expect(counting(12).filter((at) => alone[at] === alone[0])).toEqual([0, QUESTIONS_BETWEEN + 1])
  const pair = asked({ count: 50 }, [false, ...Array(19).fill(true)], 2)
  expect(counting(20).filter((at) => pair[at] === pair[0])).toEqual([0, 8])
})

test('however they answer, players meet the whole set and no question twice running', () => {
  const rights = fc.array(fc.boolean(), { minLength: 40, maxLength: 40 })
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 20 }), rights, fc.nat(2), (count, given, others) => {
      const questions = asked({ count }, given, others + 1)
      expect(new Set(questions).size).toBe(count)
      expect(questions.filter((question, at) => question === questions[at - 1])).toEqual([])
    }),
    { ...seeded, examples: [[20, Array(40).fill(false), 0]] },
  )
})

function ordersOf(options) {
  const question = { text: '?', options, answers: [options[0]] }
  const shown = (roll) => askedOf(question, { secret: SECRET, seat: 0, roll }).options.join('|')
  return [...new Set(counting(60).map(shown))].sort()
}

test.each([
  [
    ['x', 'y'],
    ['x|y', 'y|x'],
  ],
  [['False', 'True'], ['True|False']],
  [['No', 'Yes'], ['Yes|No']],
  ...['Benar|Salah', 'Verdadero|Falso', 'सही|ग़लत', 'صح|خطأ'].map((order) => [
    order.split('|').reverse(),
    [order],
  ]),
  ...['Semua jawaban benar', 'Todas las anteriores', 'इनमें से कोई नहीं', 'جميع ما سبق'].map((last) => [
    [last, 'x', 'y'],
    [`x|y|${last}`, `y|x|${last}`],
  ]),
  ...['أ و ب', 'أ وب معًا', 'क और ख दोनों'].map((last) => [['x', 'y', last], [`x|y|${last}`]]),
  [
    ['All of the above.', 'x', 'y'],
    ['x|y|All of the above.', 'y|x|All of the above.'],
  ],
  ...['Both A and B', 'both (a) & (b)', 'Option A or option B', 'A dan B benar', 'A और B दोनों'].map(
    (last) => [['x', 'y', last], [`x|y|${last}`]],
  ),
  [
    ['x', 'a cat'],
    ['a cat|x', 'x|a cat'],
  ],
])('the options %j are shown as %j', (options, orders) => {
  expect(ordersOf(options)).toEqual(orders)
})

const sum = { text: '6 × 7 = ?', answers: ['42'], explanation: 'Six sevens.' }
const pick = { text: 'Even?', options: ['2', '3', '4'], answers: ['2', '4'] }

test('what is asked holds no answer, and the marking holds one', () => {
  const asking = { secret: SECRET, seat: 0, roll: 0 }
  expect(askedOf(sum, asking)).toEqual({ text: sum.text, numeric: true })
  expect(askedOf({ text: '?', answers: ['-1'] }, asking)).toEqual({ text: '?' })
  expect(markingOf(sum, ' ٤٢')).toEqual({
    right: true,
    given: ' ٤٢',
    answer: '42',
    explanation: 'Six sevens.',
  })
  expect(markingOf(pick, '4')).toEqual({ right: true, given: '4', answer: '4' })
  expect(markingOf(pick, null)).toEqual({ right: false, given: null, answer: '2' })
})

test.each([
  [pick, '3', undefined],
  [pick, '5', 'not-an-option'],
  [sum, 'x'.repeat(300), undefined],
  [sum, 'x'.repeat(301), 'answer-too-long'],
  [sum, ' ', 'blank-answer'],
  [sum, '4\0', 'unprintable-answer'],
  [sum, '\u202e24', 'unprintable-answer'],
])('an answer is checked before it is marked (%#)', (question, given, reason) => {
  expect(unlessAnswer(question, given)?.error.reason).toBe(reason)
})
