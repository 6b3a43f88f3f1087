// Unpacks the release outside the checkout and uses it as an operator would. Given the address of
// a server that is already running, it only plays a game there.
import assert from 'node:assert/strict'
import { randomUUID } from 'node:crypto'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { unwrap } from '@ladders/engine'
import { verifyGame } from '@ladders/fair-dice'
import { extract } from 'tar'
import { root } from '../src/paths.ts'
import { connectClient, signIn } from '../src/testing/client.ts'
import { runBuilt, spawnServer } from '../src/testing/process.ts'

const account = { name: 'Ana', email: `${randomUUID()}@example.org`, password: randomUUID() }

/** Loads a page and its scripts, plays a whole game over a socket, and checks its dice. */
async function play(url: string): Promise<{ code: string; rolls: number }> {
  const { ws, close } = connectClient(url, (await signIn(url, 'sign-up/email', account)).token)
  const seats = [{ name: 'Ana' }, { name: 'Bo' }]
  const game = { requestId: randomUUID(), seats, start: true }
  const { code, commitment } = await ws.games.create.mutate(game)
  const page = await (await fetch(`${url}/g/${code}`)).text()
  const scripts = Array.from(page.matchAll(/<script src="([^"]+)"/g), ([, path]) => path)
  assert.notEqual(scripts.length, 0)
  for (const path of scripts) assert.equal((await fetch(url + path)).status, 200, path)

  await ws.games.contribute.mutate({ code, randomness: 'ab'.repeat(32) })
  let rolls = 0
  while (!(await ws.games.roll.mutate({ code, index: rolls++ })).secret) await sleep(10)
  unwrap(verifyGame(await ws.games.export.query({ code }), { commitment }))
  await close()
  return { code, rolls }
}

/** A bot goes backwards to a ladder only if the solver's thread has loaded. */
async function meetPerfectBot(url: string): Promise<void> {
  const { games } = connectClient(url, (await signIn(url, 'sign-in/email', account)).token).http
  const { code } = await games.create.mutate({
    requestId: randomUUID(),
    board: {
      size: 30,
      jumps: [
        { from: 2, to: 10 },
        { from: 6, to: 28 },
      ],
    },
    rules: { dice: { faces: [2] }, choose: 'direction' },
    seats: [{ bot: true, level: 'perfect' }, { name: 'Ana' }],
    start: true,
  })
  await games.contribute.mutate({ code, randomness: 'ab'.repeat(32) })
  async function turnAt(index: number) {
    for (; ; await sleep(200)) {
      const turn = (await games.get.query({ code })).turns[index]
      if (turn) return turn
    }
  }
  await turnAt(0)
  await games.roll.mutate({ code, index: 1 })
  assert.equal((await turnAt(2)).step, -2)
}

async function operate(folder: string): Promise<void> {
  await extract({ file: join(root, 'release/ladders.tar.gz'), cwd: folder })
  const programs = join(folder, 'ladders/apps/api/dist')
  const start = (settings = {}) => spawnServer(settings, [], programs)
  const [file, restored] = [join(folder, 'ladders.backup'), { DATA_DIR: join(folder, 'restored') }]

  const first = await start()
  const { code, rolls } = await play(first.url)
  await meetPerfectBot(first.url)
  await assert.rejects(start(), /Another process is using the database/)
  const reset = await runBuilt(join(programs, 'admin/reset-password.js'), {}, account.email)
  const password = / is (\w+)\n/.exec(reset.stdout)![1]
  await runBuilt(join(programs, 'backup/command.js'), {}, 'backup', file)
  await first.stop('SIGKILL')
  await runBuilt(join(programs, 'backup/command.js'), restored, 'restore', file)

  for (const settings of [{}, restored]) {
    const server = await start(settings)
    const { token } = await signIn(server.url, 'sign-in/email', { ...account, password })
    const { turns } = await connectClient(server.url, token).http.games.get.query({ code })
    assert.equal(turns.length, rolls)
    await server.stop('SIGTERM')
  }
}

const [url] = process.argv.slice(2)
if (url === undefined) {
  const folder = mkdtempSync(join(tmpdir(), 'ladders-release-'))
  await operate(folder)
  rmSync(folder, { recursive: true })
  console.log('The release played a game, and kept it through a crash and a restore.')
} else {
  console.log(`Played ${(await play(url)).rolls} rolls at ${url}.`)
}
