import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { text } from 'node:stream/consumers'
import { expect, test } from 'vitest'
import { BIN, fileOf, ladders, refusal } from './test-kit.ts'

test('help names every command, and gives examples', async () => {
  const { out, code } = await ladders('--help')
  expect([code, out]).toEqual([
    0,
    expect.stringMatching(/validate.*play.*analyze.*simulate.*generate.*verify.*Examples/s),
  ])
})

test.each([
  ['analise classic', 2, /Did you mean/],
  ['simulate classic --games lots', 2, /--games.*number/],
  ['play classic --rolls 4,,2', 2, /Roll 2/],
  ['play classic --rolls 4 --seed 1', 2, /--rolls.*--seed/],
  ['validate clasic', 1, /no file or built-in board "clasic".*classic/],
  ['validate classic --rules none.json', 1, /"none.json": no such file/],
  ['validate classic --limit 3', 1, /--extra-roll/],
  ['validate - --rules -', 1, /both/],
  ['play classic --players Ana,Ana', 1, /Two players/],
  ['analyze classic --from 100', 1, /goal/],
  ['simulate classic --threads 0', 1, /threads/],
  ['generate', 1, /--mean/],
])('"%s" exits with %i and names the cause', async (args, code, cause) => {
  expect(await ladders(args)).toEqual({ out: '', code, err: expect.stringMatching(cause) })
})

test('a misspelt rule is named, and an endless input is cut off', async () => {
  expect(await refusal('analyze classic --rules -', { captures: true })).toContain('"captures"')
  expect(await refusal('validate -', ' '.repeat(9e6))).toContain('over 8 MB')
})

test("users' text never reaches the terminal as a control", async () => {
  const nasty = 'a\u001b[2J\u009b1m\u202e\u0007'
  const board = { size: 9, jumps: [{ from: 1, to: 5 }] }
  const runs = await Promise.all([
    ladders(['play', '-', '--players', `${nasty},Bo`, '--rolls', '1'], board),
    ladders(['simulate', '-', '--games', '1', '--seed', nasty, '--json'], board),
    ladders(['validate', nasty]),
    ladders(['validate', 'classic', `--${nasty}`]),
    ladders('validate -', { ...board, [nasty]: 1 }),
  ])
  for (const { out, err } of runs) {
    expect(out + err).toContain('[2J')
    expect((out + err).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u)
  }
  expect(JSON.parse(runs[1].out).seed).toBe(nasty)
})

test('a reader that leaves early is no error', async () => {
  const child = spawn(process.execPath, [
    BIN,
    'play',
    fileOf('long.json', { size: 50_000, jumps: [] }),
  ])
  child.stdout.once('data', () => child.stdout.destroy())
  const [err, [code]] = await Promise.all([text(child.stderr), once(child, 'exit')])
  expect({ err, code }).toEqual({ err: '', code: 0 })
})

test('a long simulation shows a bar on a terminal, and stops on Ctrl-C', async () => {
  const terminal = 'data:text/javascript,process.stderr.isTTY=true'
  const args = [
    '--import',
    terminal,
    BIN,
    'simulate',
    'classic',
    '--games',
    '1e11',
    '--threads',
    '1',
  ]
  const child = spawn(process.execPath, args, { timeout: 50_000 })
  let shown = ''
  child.stderr.on('data', (chunk) => {
    shown += chunk
    if (shown.includes('left')) child.kill('SIGINT')
  })
  expect(await once(child, 'close')).toEqual([null, 'SIGINT'])
  expect(shown).toMatch(/0% +about [\d,]+ \w+ left/)
})
