import type { GameView, Seat, TokenName } from '@ladders/protocol'
import { isolate } from '@ladders/text'
import type { ReactNode } from 'react'
import { useAction } from '../../api/use-action.ts'
import { ownToken } from '../../browser/player-name.ts'
import { Notice } from '../../design/notice.tsx'
import { lobbyText } from '../../language/lobby-text.ts'
import { useGame } from '../client.ts'
import { TokenPicker } from '../token-picker.tsx'

/** Changes the token of one of this person's seats. Their first seat's is kept for later games. */
export function TokenField({ view: { seats }, seat }: { view: GameView; seat: Seat }): ReactNode {
  const game = useGame()
  const { run, error } = useAction()

  async function choose(token: TokenName): Promise<void> {
    await game.setToken(seat.id, token)
    if (seats.every(({ mine, id }) => !mine || id >= seat.id)) ownToken.write(token)
  }

  return (
    <div className="flex w-full flex-col gap-2 py-1">
      <TokenPicker
        label={lobbyText.say('lobby.tokenOf', { name: isolate(seat.name) })}
        value={seat.token}
        taken={seats.map(({ token }) => token)}
        onChange={(token) => run(() => choose(token))}
      />
      {error && <Notice tone="error">{error}</Notice>}
    </div>
  )
}
