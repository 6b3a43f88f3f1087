import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { describe, expect, test } from 'vitest'
import { BIN, fileOf, json, ladders, refusal, vectors } from '../test-kit.ts'

// The engine's own tests play them all.
const games = [...vectors('games.json'), ...vectors('decision-games.json')].filter(
  (_, index) => index % 16 === 0,
)

test.each(games)('$name', async ({ board, rules, players, turns, finishOrder }) => {
  fileOf('rules.json', rules)
  const rolls = turns.map(({ faces, step, right }) =>
    [faces.join('+'), step, { true: 'right', false: 'wrong' }[right]].filter(Boolean).join(':'),
  )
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

const SKILL = 'play classic --dice 2d6 --choose die'

test.each([
  ['3+5', 'Write 3+5:5 or 3+5:3.'],
  ['2+2,3+5:8', 'Roll 2, 3+5:8, cannot be played. The step must be 5 or 3, but is 8.'],
  ['4+5:4', 'Write 4+5:4:right or 4+5:4:wrong.'],
  ['4+5:5:right', 'has no question'],
  ['4+5:right:4', 'a step and then right or wrong'],
])('the rolls %s are refused', async (rolls, cause) => {
  expect(await refusal(`${SKILL} --ask jumps --rolls ${rolls}`)).toContain(cause)
})

test('a seed repeats choices and answers, and gives the same dice whoever plays', async () => {
  const flags = `${SKILL} --ask jumps --seed 1`
  const [first, again, bots] = await Promise.all([
    json(flags),
    json(flags),
    json(`${flags} --accuracy 1 --bots easy,easy,fair,perfect`),
  ])
  expect(again).toEqual(first)
  expect(bots.players).toEqual(['Easy bot', 'Easy bot 2', 'Fair bot', 'Perfect bot'])
  expect(new Set(bots.turns.map(({ right }) => right))).toEqual(new Set([true, undefined]))
  const dice = ({ turns }) => turns.slice(0, 10).map(({ faces }) => faces)
  expect(dice(bots)).toEqual(dice(first))
})

describe('by hand', () => {
  const HAND = `${SKILL} --by-hand --players Ana,Bo`

  test('a wrong entry is asked again, and a hint names the best step', async () => {
    const { out, code } = await ladders(`${HAND} --rolls 4+5`, '9\n\nh\n4\nq\n')
    expect(out).toContain('4  Move 4 to 4, then up the ladder to 14')
    expect(out.match(/Type 5 or 4\./g)).toHaveLength(2)
    expect(out).toMatch(/4 {2}[\d.]+% to win \(best\)/)
    expect(out).toContain('14A')
    expect([code, out.trim().split('\n').at(-1)]).toEqual([0, '  --rolls 4+5:4'])
  })

  test('when input ends at a question, the rolls printed go on from that question', async () => {
    const stopped = await ladders(`${HAND} --ask jumps --rolls 2+2,4+5`, '4\n')
    const [, rolls] = /--rolls (\S+)\n$/.exec(stopped.out)
    const { out } = await ladders(`${HAND} --ask jumps --rolls ${rolls}`, 'n\n')
    expect(out).toContain(
      'Bo rolled 4 and 5. Picks 4. Moves to 4. Wrong answer. Misses the ladder.',
    )
  })

  test('a lone player plays a bot to the end, with the dice of the seed', async () => {
    const { out } = await ladders('play classic --by-hand --seed 7', '\n'.repeat(500))
    const { turns } = await json('play classic --seed 7')
    expect(out).toContain('Fair bot rolled')
    expect(out).toContain(`Its rolls: ${turns.map(({ faces }) => faces)}\n`)
  })

  test('Ctrl-C keeps the game', async () => {
    const child = spawn(process.execPath, [BIN, ...`${HAND} --rolls 4+5`.split(' ')])
    let out = ''
    child.stdout.on('data', (chunk) => {
      out += chunk
      if (String(chunk).includes('Your step')) child.kill('SIGINT')
    })
    expect((await once(child, 'close'))[0]).toBe(130)
    expect(out).toContain('--rolls 4+5\n')
  })

  test('the board cannot come from the keyboard too', async () => {
    expect(await refusal('play - --by-hand')).toContain('standard input')
  })
})
