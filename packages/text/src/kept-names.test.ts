import { unwrap } from '@ladders/engine'
import { builtInBoard, builtInBoardNames } from '@ladders/engine/boards'
import { expect, test } from 'vitest'
import { createAskingText, englishAsking } from './asking.ts'
import { overrideMessages } from './compile.ts'
import { createText, english } from './index.ts'

test.each(builtInBoardNames)('the board %s is named by the catalogue', (id) => {
  const board = builtInBoard(id)
  const other = createText(unwrap(overrideMessages({ [`board.name.${id}`]: 'Otro' })))
  expect(english.boardName(board)).toBe(board.name)
  expect(other.boardName(board)).toBe('Otro')
  expect(other.boardSummary(board)).toBe(`Otro: ${other.boardCounts(board)}`)
})

test.each([
  ['Classic marsh', 'Classic marsh'],
  ['constructor', 'constructor'],
  [' ', undefined],
  [undefined, undefined],
])('a board called %j is named %j', (name, shown) => {
  expect(english.boardName({ name })).toBe(shown)
})

const asking = createAskingText(
  unwrap(
    overrideMessages({
      'arithmetic.sums': 'Sumas hasta {within}',
      'arithmetic.times': 'Tablas: {tables_list}',
      'arithmetic.division': 'Entre {tables_list}',
      'most-missed': 'Repaso: {name}',
    }),
  ),
)

test.each([
  [{ kind: 'sums', within: 100 }, 'Sumas hasta 100'],
  [{ kind: 'times', tables: [7] }, 'Tablas: 7'],
  [{ kind: 'times', tables: [2, 5, 10] }, 'Tablas: 2, 5, 10'],
  [{ kind: 'division', tables: [2, 3] }, 'Entre 2, 3'],
  [{ kind: 'division', tables: [2, 5, 10] }, 'Entre 2, 5, 10'],
])('the English name that a game keeps for %j is translated', (arithmetic, translated) => {
  const kept = englishAsking.arithmeticName(arithmetic)
  expect(englishAsking.questionsName(kept)).toBe(kept)
  expect(asking.questionsName(kept)).toBe(translated)
  expect(asking.questionsName(englishAsking.say('most-missed', { name: kept }))).toBe(
    `Repaso: ${translated}`,
  )
})

test('a teacher’s own name for a set stays as it is', () => {
  expect(asking.questionsName('Sums within 20, part 2')).toBe('Sums within 20, part 2')
  expect(asking.questionsName('Most missed: Rivers')).toBe('Repaso: Rivers')
})
