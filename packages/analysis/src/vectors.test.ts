import { readFileSync } from 'node:fs'
import { parseBoard, parseRules, unwrap } from '@ladders/engine'
import { expect, test } from 'vitest'
import { analyze } from './index.ts'

const read = (name) =>
  JSON.parse(readFileSync(new URL(`../../../vectors/${name}.json`, import.meta.url), 'utf8'))

const analysisOf = ({ board, rules, from, players, accuracy }) =>
  unwrap(analyze(unwrap(parseBoard(board)), unwrap(parseRules(rules)), { from, players, accuracy }))

const TOLERANCES = {
  expectedRolls: 1e-12,
  expectedTurns: 1e-12,
  finishProbability: 1e-12,
  expectedQuestions: 1e-9,
  stdDevRolls: 1e-9,
  winProbabilities: 1e-9,
  expectedGameRolls: 1e-9,
}

const vectors = [...read('analysis'), ...read('decision-analysis')]

test.each(vectors)('agrees with an independent solver: $name', (vector) => {
  const analysis = analysisOf(vector)
  if (!vector.rules?.capture || !(vector.players > 2)) expect(analysis.simulated).toBeNull()
  for (const [key, expected] of Object.entries(vector.expect)) {
    if (expected === null || !(key in TOLERANCES)) expect(analysis[key], key).toEqual(expected)
    else {
      const found = [analysis[key]].flat()
      for (const [index, value] of [expected].flat().entries()) {
        expect(found[index], key).toBeTypeOf('number')
        expect(Math.abs(found[index] - value), key).toBeLessThanOrEqual(TOLERANCES[key] * value)
      }
    }
  }
})

test.each(read('published'))('agrees with $name', (vector) => {
  const analysis = analysisOf(vector)
  for (const [key, expected] of Object.entries(vector.expect)) {
    expect(Math.abs(analysis[key] - expected), key).toBeLessThanOrEqual(vector.within)
  }
})
