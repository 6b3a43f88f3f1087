import { readFileSync } from 'node:fs'
import { analyzeInDetail, typicalGame } from '@ladders/analysis'
import { unwrap } from '@ladders/engine'
import { builtInBoard } from '@ladders/engine/boards'
import { describe, expect, test } from 'vitest'
import { json, ladders, pathOf, refusal } from '../test-kit.ts'

describe('analyze', () => {
  test('gives every figure', async () => {
    expect(await json('analyze classic --players 3')).toMatchObject({
      fewestRolls: 7,
      trapSquares: [],
      finishProbability: 1,
      expectedRolls: expect.closeTo(39.22512230823496, 10),
      stdDevRolls: expect.closeTo(25.22, 2),
      expectedTurns: expect.closeTo(39.22512230823496, 10),
      medianRolls: 32,
      p99Rolls: 128,
      winProbabilities: [0.343, 0.333, 0.324].map((chance) => expect.closeTo(chance, 3)),
      expectedGameRolls: expect.closeTo(64.16, 2),
    })
    const { expectedRolls } = await json('analyze - --from 1', { size: 100, jumps: [] })
    expect(expectedRolls).toBeCloseTo(33.0476190476, 9)
  })

  test('writes a report with a histogram, and marks what is simulated', async () => {
    const { out } = await ladders('analyze classic --players 3 --capture --detail')
    expect(out).toMatch(/Expected rolls +39\.23\n/)
    expect(out).toMatch(/\d+-\d+ +\d+\.\d% █{40}\n/)
    expect(out).toMatch(/3 players, simulated/)
    expect(out).toMatch(/Ladder from 28 to 84 +taken 0\.\d\d times, saves/)
  })

  test.each([
    ['', {}, 2],
    [' --players 4', {}, 4],
    [' --capture', { capture: true }, 2],
    [' --players 3 --capture', { capture: true }, 3],
  ])("headlines the studio's figures for a whole game%s", async (flags, house, players) => {
    const { median, p99 } = unwrap(
      analyzeInDetail(builtInBoard('classic'), house, { players }),
    ).tableLength
    const lines = (await ladders(`analyze classic${flags}`)).out.replaceAll('≈ ', '').split('\n')
    expect(lines.slice(3, 7)).toEqual([
      expect.stringContaining(`A game of ${players} players`),
      `  Typical game      ${Math.round(median / 10)} minutes, ${median} rolls`,
      `  1 in 100 lasts    ${Math.round(p99 / 10)} minutes, ${p99} rolls`,
      expect.stringMatching(/^ {2}Fewest rolls +7 for one player/),
    ])
  })

  test("counts the time that questions take, as a game's lobby does", async () => {
    const { minutes } = unwrap(typicalGame(builtInBoard('classic'), { ask: 'jumps' }))
    const { out } = await ladders('analyze classic --ask jumps')
    expect(out).toMatch(new RegExp(`Typical game +${Math.round(minutes)} minutes`))
  })

  test("draws the histogram of one player's game", async () => {
    expect((await ladders('analyze classic --players 1')).out).toMatch(/21-30 +23\.6% █{40}\n/)
  })

  test('follows best play at the accuracy given, and its shortest game can be played', async () => {
    const flags = '--dice 2d6 --choose die --ask jumps'
    const house = { dice: { count: 2 }, choose: 'die', ask: 'jumps' }
    const figures = unwrap(
      analyzeInDetail(builtInBoard('classic'), house, { players: 1, accuracy: 0.6 }),
    )
    const { out } = await ladders(`analyze classic ${flags} --accuracy 0.6 --players 1`)
    expect(out).toContain('One token alone, best play, 60% of answers right')
    expect(out).toContain(`Questions asked   ${figures.expectedQuestions.toFixed(2)}`)
    expect(out).toContain(`Typical game      3 minutes, ${figures.medianRolls} rolls`)
    const rolls = out.match(/by rolling (.*)/)[1].split(', ')
    expect((await json(`play classic ${flags} --alone --rolls ${rolls}`)).over).toBe(true)
  })

  test('says why it cannot tell who wins, and gives the other figures', async () => {
    const { out } = await ladders('analyze - --choose direction', { size: 401, jumps: [] })
    expect(out).toMatch(/Who wins +Solving a game between two .*budget\.\n +Rolls to a winner +\d/)
  })

  test('saves what each step is worth', async () => {
    await json('analyze classic --dice 2d6 --choose die --players 1 --steps steps.csv')
    expect(readFileSync(pathOf('steps.csv'), 'utf8')).toMatch(
      /^square,roll,step,to,turns,best\r\n.*\n25,3\+6,6,31,[\d.]+,0\r\n25,3\+6,3,84,[\d.]+,1\r\n/s,
    )
    expect(await refusal('analyze classic --steps none.csv')).toContain('add --choose')
  })

  test('names a wall of snakes, and not the squares behind it', async () => {
    const { out } = await ladders('analyze -', '94-1, 95-1, 96-1, 97-1, 98-1, 99-1')
    expect(out).toMatch(/snakes on squares 94 to 99.*squares +94, 95, 96, 97, 98, 99\n/s)
    expect(out).not.toContain('93')
  })

  test('reports on a board with traps', async () => {
    const { out, code } = await ladders('analyze classic --dice 2d6')
    expect([code, out]).toEqual([0, expect.stringMatching(/Bounce.*Trap squares +99\n.*63\.91%/s)])
  })
})

describe('simulate', () => {
  test('prints the same on any number of threads', async () => {
    const run = (threads) => json(`simulate classic --games 3e6 --seed 5 --threads ${threads}`)
    const result = await run(1)
    expect(await run(2)).toEqual(result)
    const { games, totalRolls, meanRolls, longest, histogram, wins } = result
    expect([games, wins, histogram.length - 1]).toEqual([3e6, [3e6], longest])
    expect([totalRolls / games, meanRolls]).toEqual([meanRolls, expect.closeTo(39.225, 0.8)])
  })

  test('lets each seat choose in its own way, and lists the decisions of the longest game', async () => {
    const table = 'classic --players 2 --choose direction --ask jumps'
    const ways = '--play random,best --accuracy 0.5 --games 5000 --seed 1'
    const { out } = await ladders(`simulate ${table} ${ways} --longest`)
    expect(out).toMatch(/50% of answers right.*Mean questions.*Seat 2 wins +9\d\S+ by best play/s)
    const { turns, over } = await json(`play ${table} --rolls ${out.trim().split('\n').at(-1)}`)
    expect([over, String(turns.length)]).toEqual([true, /Longest +(\d+)/.exec(out)[1]])
  })

  test.each([
    ['--extra-roll six', ' --players 4'],
    ['--choose direction --ask jumps --extra-roll six --play-on', ''],
    ['--dice 2d6 --choose die --capture', ' --players 3 --from 40'],
  ])('lists a longest game that play replays, with %s%s', async (rules, table) => {
    const run = '--games 20,000 --seed 1 --longest'
    const { out } = await ladders(`simulate classic ${rules}${table} ${run}`)
    const [, flags, rolls] = /The longest game, for play (.*)\n(.*)/.exec(out)
    const { turns, over } = await json(`play classic ${rules} ${flags} ${rolls}`)
    expect([over, String(turns.length)]).toEqual([true, /Longest +(\d+)/.exec(out)[1]])
  })

  test.each([
    ['--from 100 --rolls 1', 'not the goal'],
    ['--from 1.5 --rolls 1', 'from 0 to 100'],
    ['--from 5', 'needs --rolls'],
    ['--alone --players 3', 'no --players'],
  ])('has no game that play starts with %s', async (flags, message) => {
    expect(await refusal(`play classic ${flags}`)).toContain(message)
  })

  test('refuses traps and games that are too long', async () => {
    expect(await refusal('simulate classic --dice 2d6 --games 1e12')).toMatch(/99.*Bounce/)
    expect(await refusal('simulate classic --max-rolls 50')).toMatch(/after 50 rolls.*--max-rolls/)
  })
})

describe('generate', () => {
  test('makes the board asked for, again from its seed', async () => {
    const ask = 'generate --mean 20..25 --size 64 --snakes 5 --ladders 3 --seed 9'
    const { board } = await json(ask)
    expect((await json(ask)).board).toEqual(board)
    expect(board.jumps.map(({ from, to }) => to > from).filter(Boolean)).toHaveLength(3)
    expect([board.size, board.jumps.length]).toEqual([64, 8])
    const { expectedRolls } = await json('analyze -', board)
    expect(Math.abs(expectedRolls - 22.5)).toBeLessThanOrEqual(2.5)
  })

  test('keeps the longest games short, and states them in minutes', async () => {
    const { out } = await ladders('generate --minutes 10 --players 4 --size 30 --seed 1')
    expect(Number(/1 in 100 lasts +(\d+) minutes/.exec(out)[1])).toBeLessThanOrEqual(32)
  })

  test.each(['jumps', 'rolls'])('allows for the time of questions on %s', async (ask) => {
    const made = await json(`generate --minutes 10 --ask ${ask} --seed 1`)
    const token = unwrap(analyzeInDetail(made.board, { ask }))
    const seconds = made.meanRolls * (6 + (12 * token.expectedQuestions) / token.expectedRolls)
    expect(Math.abs(seconds - 600)).toBeLessThanOrEqual(60)
  })

  test('saves a board with its rules, and never over a file', async () => {
    const ask = 'generate --minutes 5 --players 3 --finish bounce --seed 1 --out made.csv'
    const { meanRolls } = await json(ask)
    expect(Math.abs(meanRolls - 50)).toBeLessThanOrEqual(5)
    expect((await json('analyze made.csv --players 3')).expectedGameRolls).toBe(meanRolls)
    const saved = readFileSync(pathOf('made.csv'), 'utf8')
    expect(await refusal('generate --mean 25..45 --out made.csv')).toContain('already exists')
    expect(readFileSync(pathOf('made.csv'), 'utf8')).toBe(saved)
  })
})
