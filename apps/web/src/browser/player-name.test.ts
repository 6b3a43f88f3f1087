import { expect, test } from 'vitest'
import { madeUpName, nameToJoin } from './player-name.ts'

test('a made-up name is never one that is already at the table', () => {
  const table = []
  while (table.length < 144) table.push({ name: madeUpName(table) })
  expect(new Set(table.map(({ name }) => name)).size).toBe(144)
})

test('someone joining keeps their name, unless it was made up and is taken', () => {
  const table = [{ name: 'Brave Owl' }, { name: 'Ana' }]
  expect(nameToJoin(table, 'Brave Owl')).not.toBe('Brave Owl')
  expect(nameToJoin(table, 'Brave Fox')).toBe('Brave Fox')
  expect(nameToJoin(table, 'Ana')).toBe('Ana')
})
