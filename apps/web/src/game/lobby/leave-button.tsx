import type { GameView } from '@ladders/protocol'
import { DoorOpen } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Button, type ButtonLook } from '../../design/button.tsx'
import { lobbyText } from '../../language/lobby-text.ts'
import { useGame } from '../client.ts'
import { ConfirmRequest } from './confirm-request.tsx'

const { say } = lobbyText

/** The way out of a lobby or a game, which says what leaving does and asks first. */
export function LeaveButton({
  view,
  ...look
}: { view: GameView; className?: string; children: ReactNode } & ButtonLook): ReactNode {
  const game = useGame()
  const [asking, setAsking] = useState(false)

  async function leave(): Promise<void> {
    await game.leave()
    location.assign('/')
  }

  return (
    <>
      <Button icon={DoorOpen} onClick={() => setAsking(true)} {...look} />
      {asking && (
        <ConfirmRequest
          title={say('lobby.leaveTitle')}
          description={
            game.sharing
              ? consequenceOf(view)
              : say('lobby.leaveOnDevice', { started: view.state !== null })
          }
          action={say('lobby.leave')}
          request={leave}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  )
}

function consequenceOf({ status, seats, hosting }: GameView): string {
  if (status !== 'lobby') {
    return say('lobby.leaveInPlay')
  }
  if (seats.every(({ mine, bot }) => mine || bot)) {
    return say('lobby.leaveCloses')
  }
  return say('lobby.leaveMeans', { hosting })
}
