import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { gunzipSync, gzipSync } from 'node:zlib'
import { unwrap } from '@ladders/engine'
import { verifyGame, verifyRace } from '@ladders/fair-dice'
import { TOKENS, viewOf } from '@ladders/protocol'
import { describe, expect, onTestFinished, test } from 'vitest'
import {
  createTestDatabase,
  follow,
  playOn,
  runBuilt,
  signIn,
  startTestServer,
} from '../testing/index.ts'

// Each release adds a folder with `pnpm release:fixtures`. None is ever rewritten: users hold such files.
const fixtures = join(import.meta.dirname, '../../fixtures')

async function serve(dump) {
  const database = await createTestDatabase()
  onTestFinished(database.remove)
  await runBuilt('backup/command.js', database.env, 'restore', dump)
  const server = await startTestServer({ database, tuning: { games: { pace: 0 } } })
  onTestFinished(server.close)
  return server
}

describe.each(readdirSync(fixtures))('what release %s stored', (release) => {
  const read = (name) => JSON.parse(readFileSync(join(fixtures, release, name), 'utf8'))
  const { account, board, games, set, race } = read('contents.json')
  const file = read('game.json')

  test('its exported game replays and verifies', () => {
    const { commitment, squares, finishOrder } = games.find(({ code }) => code === file.code)
    const { states } = unwrap(verifyGame(file, { commitment }))
    expect(states.at(-1)).toMatchObject({ squares, finishOrder })
  })

  test('its database opens whole, and its games replay and verify', async () => {
    const server = await serve(join(fixtures, release, 'database.jsonl.gz'))
    const { http } = server.connect(await signIn(server.url, 'sign-in/email', account))

    expect(await http.boards.get.query({ id: board.id })).toMatchObject(board)
    expect(JSON.stringify(await http.admin.audit.query({}))).toContain(games[2].code)
    await server.services.admin.overview.tally()
    expect(await http.admin.overview.setups.query({})).not.toEqual([])
    expect(await http.games.export.query({ code: file.code })).toMatchObject(file)
    for (const { code, ended, commitment, names, tokens, rolls, squares, finishOrder } of games) {
      const { seats, turns, state } = viewOf(await http.games.get.query({ code }))
      expect(seats.map(({ name, mine }) => mine && name)).toEqual(names)
      const usual = TOKENS.slice(0, names.length)
      expect(seats.map(({ token }) => token)).toEqual(tokens ?? usual)
      expect(turns).toHaveLength(rolls)
      expect((await http.admin.games.evidence.query({ code })).setup.state).toBe('intact')
      expect(state).toMatchObject({ squares, finishOrder })
      if (ended) unwrap(verifyGame(await http.games.export.query({ code }), { commitment }))
    }
  }, 180_000)

  if (!race) return
  test('its questions and its class race open whole, and the race verifies', async () => {
    const server = await serve(join(fixtures, release, 'database.jsonl.gz'))
    const { http } = server.connect(await signIn(server.url, 'sign-in/email', account))
    const { code, marks } = race

    expect(await http.sets.get.query({ id: set.id })).toMatchObject(set)
    const { pupils } = await http.races.report.query({ code })
    expect(pupils.map((pupil) => pupil.marks)).toEqual(marks)
    const exported = unwrap(verifyRace(await http.races.export.query({ code })))
    expect(exported).toEqual(unwrap(verifyRace(read('race.json'))))
  }, 180_000)
})

test('a game against a bot that release 0.1.0 left in play is played to its end', async () => {
  const stored = (name) => readFileSync(join(fixtures, '0.1.0', name))
  const { account, games } = JSON.parse(stored('contents.json'))
  const { code, commitment, rolls } = games.find(({ ended }) => !ended)
  const folder = mkdtempSync(join(tmpdir(), 'ladders-release-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  // That backup has no bot, so the second seat of its game in play is made one.
  const rows = String(gunzipSync(stored('database.jsonl.gz'))).replace(
    /\(4,1,1,\w+,Bo,bo,f,/,
    '(4,1,1,,Bo,bo,t,',
  )
  writeFileSync(join(folder, 'backup.jsonl.gz'), gzipSync(rows))
  const server = await serve(join(folder, 'backup.jsonl.gz'))

  const ana = server.connect(await signIn(server.url, 'sign-in/email', account))
  const game = await follow(ana, code)
  expect(game.view).toMatchObject({
    seats: [{ level: null }, { bot: true, level: 'fair' }],
    options: { hints: false },
    choiceLimit: null,
    state: { rolls },
  })
  expect(await playOn({ ...ana, game })).toMatchObject({ status: 'finished' })
  const { file } = unwrap(verifyGame(await ana.http.games.export.query({ code }), { commitment }))
  expect(file.version).toBe(1)
}, 180_000)
