import { type GameState, startState, unwrap } from '@ladders/engine'
import type { BoardName } from '../contender.ts'
import { playRoll } from './host.ts'

export interface Shown {
  readonly board: BoardName
  readonly state: GameState
  readonly face?: number
}

export const game = {
  name: 'ladders',
  disableUndo: true,
  setup: (_context: unknown, board: BoardName): Shown => ({ board, state: unwrap(startState(2)) }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    roll: {
      client: false,
      move({ G, random }: { G: Shown; random: { D6(): number } }): Shown {
        const face = random.D6()
        return { board: G.board, face, state: playRoll(G.board, G.state, face).state }
      },
    },
  },
  endIf: ({ G }: { G: Shown }): true | undefined => G.state.seat === null || undefined,
}
