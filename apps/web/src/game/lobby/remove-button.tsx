import type { GameView, Seat } from '@ladders/protocol'
import { isolate } from '@ladders/text'
import { X } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import type { Action } from '../../api/use-action.ts'
import { IconButton } from '../../design/button.tsx'
import { lobbyText } from '../../language/lobby-text.ts'
import { useGame } from '../client.ts'
import { ConfirmRequest } from './confirm-request.tsx'

const { say } = lobbyText

/** Removes a seat: a bot at once, since it is as easily added again, and a person after asking. */
export function RemoveButton({
  view: { status, seats, hosting, hostSeatId },
  seat,
  action,
}: {
  view: GameView
  seat: Seat
  action?: Action
}): ReactNode {
  const game = useGame()
  const [asking, setAsking] = useState(false)
  const inLobby = status === 'lobby'
  // One's only seat is given up with Leave.
  const hasAnother = seats.some(({ id, mine }) => mine && id !== seat.id)
  const allowed = seat.mine ? inLobby && hasAnother : hosting
  if (!allowed || seat.host || seat.id === hostSeatId) return null

  const remove = () => game.remove(seat.id)
  return (
    <>
      <IconButton
        icon={X}
        label={say('lobby.removeSeat', { name: isolate(seat.name) })}
        onClick={() => (seat.bot && action ? action.run(remove) : setAsking(true))}
      />
      {asking && (
        <ConfirmRequest
          title={say('lobby.removeTitle', { name: isolate(seat.name) })}
          description={inLobby ? say('lobby.removeMeans') : say('lobby.removeInPlay')}
          action={say('lobby.remove')}
          request={remove}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  )
}
