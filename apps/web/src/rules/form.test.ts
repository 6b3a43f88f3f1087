import { classicRules } from '@ladders/text'
import { expect, test } from 'vitest'
import { text } from '../language/text.ts'
import { formOf, readForm, withChoice } from './form.ts'

const read = (change) => readForm({ ...formOf(classicRules), ...change })

test.each(text.presets)('the form of $name reads back as it was', ({ rules }) => {
  expect(readForm(formOf(rules)).rules).toEqual(rules)
})

test.each([
  [1, 'die', 2],
  [3, 'die', 3],
  [4, 'sumOrDifference', 2],
  [1, 'direction', 1],
  [2, undefined, 2],
])('with %i dice, choosing %s gives %i', (before, choose, count) => {
  const { rules } = read(withChoice(before, choose))
  expect([rules.choose, rules.dice.count]).toEqual([choose, count])
})

test('a rule that has no control is kept', () => {
  expect(readForm(formOf({ ...classicRules, ask: 'jumps' })).rules.ask).toBe('jumps')
})

test('a list is read however it is spaced, and in any digits', () => {
  expect(read({ enterOn: ' 6;1，６ ' }).rules.enterOn).toEqual([1, 6])
  expect(read({ enterOn: '٦، १' }).rules.enterOn).toEqual([1, 6])
})

test.each([
  [{ enterOn: '12' }, 'enterOn', 'cannot roll 12.'],
  [{ enterOn: '0, 6, 500' }, 'enterOn', 'cannot roll 0 or 500.'],
  [{ enterOn: '1.5' }, 'enterOn', 'whole numbers'],
  [{ enterOn: '0x2' }, 'enterOn', 'whole numbers'],
  [{ sides: undefined, faces: '' }, 'faces', 'from 1 to 100'],
  [{ sides: undefined, faces: '1, 2', weights: '1' }, 'weights', 'for each face'],
  [{ sides: 4, extraRoll: { on: 'six' } }, 'extraRoll', 'never shows 6'],
  [{ extraRoll: { on: 'doubles' } }, 'extraRoll', 'two dice'],
  [{ choose: 'die' }, 'choose', 'two dice or more'],
  [{ choose: 'sumOrDifference', count: 3 }, 'choose', 'exactly two'],
  [{ choose: 'die', count: 2, enterOn: '1, 7' }, 'enterOn', 'cannot roll 7.'],
])('%j gives no rules, and a fault in %s', (change, field, words) => {
  expect(read(change)).toEqual({ faults: { [field]: expect.stringContaining(words) } })
})
