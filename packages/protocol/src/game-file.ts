import { type GameFile, gameFileVersion } from '@ladders/fair-dice'
import { diceInputsOf, type FullGame } from './full-game.ts'
import type { TurnRecord } from './game.ts'
import type { PlayedTurn } from './view.ts'

type FiledTurn = TurnRecord & Pick<PlayedTurn, 'seat' | 'from' | 'landed' | 'to'>

/** The file that `verifyGame` checks. It holds the secret, so the game must have started and ended. */
export function gameFileOf(game: FullGame, turns: readonly FiledTurn[]): GameFile {
  return {
    format: 'ladders-game',
    version: gameFileVersion(game.setup.houseRules),
    code: game.code,
    status: game.status as GameFile['status'],
    commitment: game.commitment,
    ...diceInputsOf(game),
    players: game.seats.map(({ name }) => name),
    turns: turns.map(
      ({ seat, faces, from, landed, to, by, at, step, chosenBy, right, answeredBy }) => ({
        seat,
        faces,
        ...(chosenBy && { step, chosenBy }),
        ...(answeredBy && { right, answeredBy }),
        from,
        landed,
        to,
        rolledBy: by,
        at: new Date(at).toISOString(),
      }),
    ),
    finishOrder: game.state!.finishOrder,
  }
}
