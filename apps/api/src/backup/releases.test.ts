import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { unwrap } from '@ladders/engine'
import { verifyGame } from '@ladders/fair-dice'
import { viewOf } from '@ladders/protocol'
import { describe, expect, onTestFinished, test } from 'vitest'
import { createTestDatabase, runBuilt, signIn, startTestServer } from '../testing/index.ts'

// Each release adds a folder of its own. None is ever rewritten: users hold such files.
const fixtures = join(import.meta.dirname, '../../fixtures')

describe.each(readdirSync(fixtures))('what release %s stored', (release) => {
  const read = (name) => JSON.parse(readFileSync(join(fixtures, release, name), 'utf8'))
  const { account, board, games } = read('contents.json')
  const file = read('game.json')

  test('its exported game replays and verifies', () => {
    const { commitment, squares, finishOrder } = games.find(({ code }) => code === file.code)
    const { states } = unwrap(verifyGame(file, { commitment }))
    expect(states.at(-1)).toMatchObject({ squares, finishOrder })
  })

  test('its database opens whole, and its games replay and verify', async () => {
    const database = await createTestDatabase()
    onTestFinished(database.remove)
    const dump = join(fixtures, release, 'database.jsonl.gz')
    await runBuilt('backup/command.js', database.env, 'restore', dump)
    const server = await startTestServer({ database })
    onTestFinished(server.close)
    const { http } = server.connect(await signIn(server.url, 'sign-in/email', account))

    expect(await http.boards.get.query({ id: board.id })).toMatchObject(board)
    expect(JSON.stringify(await http.admin.audit.query({}))).toContain(games[2].code)
    await server.services.admin.overview.tally()
    expect(await http.admin.overview.setups.query({})).not.toEqual([])
    expect(await http.games.export.query({ code: file.code })).toMatchObject(file)
    for (const { code, ended, commitment, names, rolls, squares, finishOrder } of games) {
      const { seats, turns, state } = viewOf(await http.games.get.query({ code }))
      expect(seats.map(({ name, mine }) => mine && name)).toEqual(names)
      expect(turns).toHaveLength(rolls)
      expect((await http.admin.games.evidence.query({ code })).setup.state).toBe('intact')
      expect(state).toMatchObject({ squares, finishOrder })
      if (ended) unwrap(verifyGame(await http.games.export.query({ code }), { commitment }))
    }
  }, 180_000)
})
