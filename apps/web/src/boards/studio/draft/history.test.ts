import { expect, test } from 'vitest'
import { redo, undo } from '../../../browser/steps.ts'
import { blankDesign, fingerprintOf } from './design.ts'
import { merge, noteSave, otherUnsaved, record, startHistory } from './history.ts'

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

const othersIn = (history) => otherUnsaved(history).map(({ board }) => board.name)

test('an unsaved board outlasts its undo steps, as it last stood', () => {
  let history = record(record(start, named('A')), named('Ana'))
  for (let step = 0; step < 150; step++) history = record(history, named(`${step}`, 'second'))
  expect(othersIn(history)).toEqual(['Ana'])
  expect(othersIn(record(history, otherUnsaved(history)[0]))).toEqual(['149'])
})

test('an unsaved board outlasts the redo steps that an edit ends', () => {
  const drawn = record(record(start, named('B', 'second')), named('Bo', 'second'))
  expect(othersIn(record(undo(undo(drawn)), named('A')))).toEqual(['Bo'])
})

test('blank and saved boards are not listed as unsaved', () => {
  const drawn = record(start, named('B', 'second'))
  const saved = noteSave(drawn, 'second', { ...save, fingerprint: fingerprintOf(drawn.present) })
  expect(othersIn(record(saved, named('C', 'third')))).toEqual([])
})

test('a merge keeps the changes to a saved board with its link', () => {
  const theirs = record(noteSave(start, 'first', save), named('Ana'))
  const merged = record(merge(startHistory(named('', 'second')), theirs), named('B', 'second'))
  expect([othersIn(merged), merged.saves]).toEqual([['Ana'], { first: save }])
})

test('a save of a draft that has gone leaves no link behind', () => {
  expect(noteSave(start, 'gone', save).saves).toEqual({})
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
