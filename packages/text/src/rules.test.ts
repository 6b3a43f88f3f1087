import { parseHouseRules, unwrap } from '@ladders/engine'
import { expect, test } from 'vitest'
import { english } from './index.ts'

const { presets, presetOf, rules: describeRules } = english

test.each(presets)('the preset $name is what the engine makes of it', (preset) => {
  expect(presetOf(unwrap(parseHouseRules(preset.rules)))).toBe(preset)
})

test('changed rules match no preset', () => {
  expect(presetOf(unwrap(parseHouseRules({ enterOn: [6] })))).toBeUndefined()
})

test('every rule is put into words', () => {
  const rules = parseHouseRules({
    dice: { count: 2, faces: [1, 3], weights: [2, 1] },
    finish: 'bounce',
    extraRoll: { on: 'doubles', limit: 3, atLimit: 'undo' },
    enterOn: [2, 4, 6],
    capture: true,
    playOn: true,
  })
  expect(describeRules(unwrap(rules))).toEqual([
    'Two loaded dice showing 1 or 3, weighted 2 : 1.',
    'Roll 2, 4 or 6 to get on the board.',
    'Doubles roll again.',
    'The third double in a row undoes your whole turn.',
    'Land on someone and they go back to the start.',
    'Roll too many at the end and you bounce back.',
    'Play goes on until everyone has a place.',
  ])
})
