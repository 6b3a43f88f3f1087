import { builtInBoard, parseRules, unwrap } from '@ladders/engine'
import { expect, test } from 'vitest'
import { compileChain } from './chain.ts'
import { findTrapSquares } from './traps.ts'

const trapsUnder = (rules) =>
  findTrapSquares(unwrap(compileChain(builtInBoard('classic'), unwrap(parseRules(rules)))))

test('two dice with an exact finish strand a token on 99', () => {
  expect(trapsUnder({ dice: { count: 2 } })).toEqual([99])
  expect(trapsUnder({ dice: { count: 2 }, finish: 'bounce' })).toEqual([])
})
