import { createRequire } from 'node:module'
import { join } from 'node:path'
import * as engine from '@ladders/engine'
import { builtInBoard } from '@ladders/engine/boards'
import { installPeers } from '../peers.ts'
import { type Comparison, compare, perCpuSecond } from './timing.ts'
import { playTurns } from './turns.ts'

const board = builtInBoard('reference')

interface PeerMove {
  readonly G: { squares: number[] }
  readonly ctx: { currentPlayer: string }
  readonly random: { D6(): number }
}

/** The plain game as boardgame.io's users would write it, with none of our code in the move. */
const ends = Array.from({ length: board.size + 1 }, (_, square) => board.endFrom(square))
const peerGame = {
  disableUndo: true,
  setup: () => ({ squares: [0, 0] }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    roll({ G, ctx, random }: PeerMove) {
      const seat = Number(ctx.currentPlayer)
      G.squares[seat] = ends[G.squares[seat]! + random.D6()] ?? G.squares[seat]!
    },
  },
  endIf: ({ G }: PeerMove) => G.squares.includes(board.goal) || undefined,
}

/** Whole two-player games, a roll and a new state a turn, beside boardgame.io's reducer. */
export function measureEngine(): Promise<Comparison> {
  // Outside production, boardgame.io also checks each state, and is slower.
  process.env.NODE_ENV = 'production'
  const require = createRequire(join(installPeers(['boardgame.io@0.50.2']), 'index.js'))
  const { CreateGameReducer, InitializeGame } = require('boardgame.io/internal')
  const reduce = CreateGameReducer({ game: peerGame })
  const peerStart = InitializeGame({ game: peerGame, numPlayers: 2 })
  const playPeer = (turns: number) => {
    let state = peerStart
    for (let turn = 0; turn < turns; turn++) {
      const payload = { type: 'roll', args: [], playerID: state.ctx.currentPlayer }
      const next = reduce(state, { type: 'MAKE_MOVE', payload })
      if (next._stateID === state._stateID) throw new Error('boardgame.io refused a move.')
      state = next.ctx.gameover ? { ...peerStart, plugins: next.plugins } : next
    }
    return turns
  }

  const row = { work: "the engine's turn against boardgame.io", unit: 'turns/s', target: 100 }
  return compare(
    row,
    () => perCpuSecond(() => playTurns(engine, board, 2_000_000)),
    () => perCpuSecond(() => playPeer(10_000)),
  )
}
