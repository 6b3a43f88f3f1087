import fc from 'fast-check'
import { expect, test } from 'vitest'
import { given, lobby } from '../test/kit.ts'
import { arrange, infoOf, join, offerRematch, setToken, start, stop } from './commands/index.ts'
import { TOKENS, tokensOf } from './tokens.ts'

const shown = (game) => infoOf(game, null).seats.map(({ name, token }) => `${name} ${token}`)

test('seats all differ, and the first to choose a token has it', () => {
  const choices = fc.array(fc.constantFrom(null, 'unknown', ...TOKENS), { maxLength: 6 })
  fc.assert(
    fc.property(choices, (chosen) => {
      const tokens = tokensOf(chosen.map((token) => ({ token })))
      expect(new Set(tokens).size).toBe(chosen.length)
      expect(TOKENS).toEqual(expect.arrayContaining(tokens))
      for (const token of TOKENS.filter((one) => chosen.includes(one))) {
        expect(tokens.indexOf(token)).toBe(chosen.indexOf(token))
      }
    }),
    { seed: 1 },
  )
})

test('a choice displaces only the seat whose place had that token', () => {
  const seats = ['square', null, null].map((token) => ({ token }))
  expect(tokensOf(seats)).toEqual(['square', 'circle', 'star'])
})

test('once anyone chooses, all keep their tokens through a new order and a rematch', () => {
  const chosen = given(lobby(), setToken('ana', 0, 'cat'))
  const turned = given(
    chosen,
    arrange('ana', (ids) => ids.toReversed()),
  )
  expect(shown(turned)).toEqual(['Bo square', 'Ana cat'])
  const { seats } = offerRematch(given(chosen, start('ana')), 'ana', 0)
  expect(tokensOf(seats)).toEqual(['cat'])
})

test('a newcomer has the token that they like only if it is free', () => {
  expect(shown(given(lobby(), join('cy', 'Cy', { token: 'ghost' })))[2]).toBe('Cy ghost')
  expect(shown(given(lobby(), join('cy', 'Cy', { token: 'circle' })))).toEqual([
    'Ana circle',
    'Bo square',
    'Cy star',
  ])
})

test.each([
  ['token-taken', lobby(), setToken('ana', 0, 'square')],
  ['not-seated', lobby(), setToken('bo', 0, 'cat')],
  ['game-over', given(lobby(), start('ana'), stop), setToken('ana', 0, 'cat')],
])('a choice is refused with %s', (code, game, command) => {
  expect(command(game, 0).error.code).toBe(code)
})
