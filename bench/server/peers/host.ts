import { fork } from 'node:child_process'
import { randomInt } from 'node:crypto'
import { once } from 'node:events'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { defaultRules, type GameState, type Played, playTurn, unwrap } from '@ladders/engine'
import getPort from 'get-port'
import { installPeers } from '../../peers.ts'
import { type BoardName, boards } from '../contender.ts'

const folder = installPeers([
  '@colyseus/core@0.18.17',
  '@colyseus/ws-transport@0.18.4',
  '@colyseus/sdk@0.18.4',
  '@colyseus/schema@5.0.34',
  'express@5',
  'boardgame.io@0.50.2',
  'bgio-postgres@1.0.16',
  'pg@8.23.1',
])

export const requirePeer: NodeJS.Require = createRequire(join(folder, 'package.json'))

/** The peers play by our engine, so that the game costs them what it costs us. */
export function playRoll(board: BoardName, state: GameState, face = randomInt(1, 7)): Played {
  return unwrap(playTurn(boards[board], defaultRules, state, [face]))
}

/** Runs a peer's server, which says when it is ready, in a process of its own. */
export async function startPeer(script: string, env: Record<string, string>) {
  const port = await getPort({ host: '127.0.0.1' })
  const child = fork(join(import.meta.dirname, script), {
    env: { ...env, HOME: process.env.HOME, PORT: `${port}`, NODE_ENV: 'production' },
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  })
  const kill = () => child.kill('SIGKILL')
  process.once('exit', kill)
  const exit = once(child, 'exit')
  const failed = exit.then(() => Promise.reject(new Error(`${script} did not start`)))
  await Promise.race([once(child, 'message'), failed])
  return { url: `http://127.0.0.1:${port}`, pid: child.pid!, stop: async () => kill() && exit }
}
