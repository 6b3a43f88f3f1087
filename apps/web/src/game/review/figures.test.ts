import { expect, test } from 'vitest'
import { costliestOf, ledgerOf } from './figures.ts'

test('the lines of an account add up as they are shown', () => {
  const account = {
    start: 0.52989,
    byDice: 0.55023,
    byChoices: -0.12046,
    byOthers: 0.04034,
    result: 1,
  }
  expect(ledgerOf(account).map(({ points }) => points)).toEqual([53, 55, -12, 4, 100])
})

test('each seat has its three costliest choices listed, and none that was made for it', () => {
  const choices = [
    ...[0.1, 0.4, 0, 0.2, 0.3].map((cost) => ({ seat: 0, cost, counted: true })),
    { seat: 1, cost: 0.9, counted: false },
    { seat: 1, cost: 0.01, counted: true },
  ]
  expect(costliestOf(choices).map(({ cost }) => cost)).toEqual([0.4, 0.3, 0.2, 0.01])
})
