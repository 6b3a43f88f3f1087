import { expect, test } from 'vitest'
import { fileOf, json, ladders, refusal, vectors } from '../test-kit.ts'

// The engine's own tests play them all.
const games = vectors('games.json').filter((_, index) => index % 16 === 0)

test.each(games)('$name', async ({ board, rules, players, turns, finishOrder }) => {
  fileOf('rules.json', rules)
  const rolls = turns.map(({ faces }) => faces.join('+'))
  const played = await json(
    `play - --rules rules.json --players ${players} --rolls ${rolls}`,
    board,
  )
  expect([played.turns, played.finishOrder]).toEqual([turns, finishOrder])
})

test('a game without a seed says which seed repeats it', async () => {
  const first = await json('play classic --players 3 --play-on')
  expect(first.finishOrder.toSorted()).toEqual(['Player 1', 'Player 2', 'Player 3'])
  expect(await json(`play classic --players 3 --play-on --seed ${first.seed}`)).toEqual(first)
})

test('each roll is told in words, and spare rolls are pointed out', async () => {
  const board = { size: 10, jumps: [{ from: 2, to: 6, label: 'Luck' }] }
  const flags = '--players Ana,Bo --capture --finish bounce --rolls 2,6,1,5,1,1,4'
  const { out, err } = await ladders(`play - ${flags}`, board)
  expect(out).toContain(' 0 → 6   Ana rolled 2. Moves to 2. Up the ladder “Luck” to 6!')
  expect(out).toContain('Bo rolled 6. Moves to 6. Bumps Ana back to the start!')
  expect(out).toContain('Bo rolled 5. Too many: bounces back to 9.')
  expect(out).toContain('over after 6 rolls. Winner: Bo.')
  expect(err).toContain('roll 6 of the 7 given')
})

test('a board with traps is played only with scripted dice', async () => {
  expect(await refusal('play classic --dice 2d6 --seed 1')).toContain('99')
  const { turns, over } = await json('play classic --dice 2d6 --rolls 2+2 --detail')
  expect([turns[0].jumps, over]).toEqual([[{ from: 4, to: 14 }], false])
})

test('a portal is called a portal by every command', async () => {
  const board = { size: 10, jumps: [{ from: 2, to: 6, look: 'portal' }] }
  for (const command of ['play - --rolls 2', 'validate -', 'analyze - --detail']) {
    const { out } = await ladders(command, board)
    expect(out).toMatch(/1 portal\n.*portal/is)
    expect(out).not.toMatch(/ladder|snake/i)
  }
})

test('names and labels reach the terminal with nothing that it would obey or show as a box', async () => {
  const board = { size: 10, jumps: [{ from: 2, to: 6, label: 'a\u202eb' }] }
  const { out } = await ladders('play - --players José,Bo --rolls 2', board)
  expect(out).toContain(' José rolled 2. Moves to 2. Up the ladder “a\\u202eb” to 6!')
})
