import { expect, test } from 'vitest'
import { blankDesign, fingerprintOf } from './design.ts'
import { forgetSave, noteSave, record, redo, startHistory, undo } from './history.ts'

const named = (name, key = 'first') => ({
  ...blankDesign,
  board: { size: 30, jumps: [], name },
  key,
})
const start = startHistory(named(''))
const save = { id: 'abc', revision: 1, fingerprint: '' }

test('one gesture is one step, and an undo ends it', () => {
  const typed = record(record(start, named('A'), 'name'), named('An'), 'name')
  expect(undo(typed).present).toBe(start.present)
  const retyped = record(redo(undo(typed)), named('Ana'), 'name')
  expect(undo(retyped).present.board.name).toBe('An')
})

test('a change after an undo leaves nothing to redo', () => {
  const changed = record(undo(record(start, named('A'))), named('B'))
  expect(redo(changed)).toBe(changed)
})

test('undoing past another board brings back the link of the one before', () => {
  const back = undo(record(noteSave(start, 'first', save), named('Other', 'second')))
  expect(back.saves[back.present.key]).toBe(save)
})

test('only the last hundred steps, and their saves, are kept', () => {
  let history = noteSave(start, 'first', save)
  for (let step = 0; step < 150; step++) history = record(history, named(`${step}`, 'second'))
  expect([history.past.length, history.saves]).toEqual([100, {}])
})

test('no draft of a deleted board stays linked to it', () => {
  const freed = forgetSave(record(noteSave(start, 'first', save), named('A')), 'abc', 'fresh')
  expect([freed.present.key, undo(freed).present.key]).toEqual(['fresh', 'fresh'])
})

test('a fingerprint ignores order and stated defaults, and nothing else', () => {
  const jumps = [
    { from: 9, to: 2 },
    { from: 3, to: 22 },
  ]
  const of = (board) => fingerprintOf({ ...blankDesign, board: { size: 30, jumps, ...board } })
  expect(of({ jumps: jumps.toReversed(), goal: 30, chains: 'forbid', name: '' })).toBe(of({}))
  expect(of({ jumps: [jumps[0], { ...jumps[1], label: 'Up' }] })).not.toBe(of({}))
})
