import { unwrap } from '@ladders/engine'
import { expect, test } from 'vitest'
import { readRules } from './index.ts'

test.each([
  '\uFEFF{"dice": {"count": 2}, "finish": "bounce", "capture": true}\r\n',
  "{'dice': {'count': 2}, 'finish': 'bounce', 'capture': True}",
  'dice:\n  count: 2\nfinish: bounce\ncapture: true',
])('reads %j', (text) => {
  expect(unwrap(readRules(text))).toEqual({
    dice: { count: 2, sides: 6 },
    finish: 'bounce',
    capture: true,
    playOn: false,
  })
})

test.each([
  ['{"finish": "bounce",\n"finish": "pass"}', 'Line 2: "finish" is given twice.'],
  ['{"dice": {\n"sides": 1}}', 'Line 2: The rule "dice.sides" must be'],
  ['{\n"captrue": true}', 'Line 2: The rule "captrue" is unknown'],
  ['{"__proto__": {"capture": true}}', '"__proto__" is unknown'],
  ['{"finish": ', 'Line 1: The brackets'],
  ['# nothing', 'nothing to read'],
  [' ', 'empty'],
])('refuses %j', (text, message) => {
  expect(readRules(text).error.message).toContain(message)
})
