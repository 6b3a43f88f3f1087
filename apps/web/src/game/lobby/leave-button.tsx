import type { GameView } from '@ladders/protocol'
import { DoorOpen } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Button, type ButtonLook } from '../../design/button.tsx'
import { useGame } from '../client.ts'
import { ConfirmRequest } from './confirm-request.tsx'

/** The way out of a lobby or a game, which says what leaving does and asks first. */
export function LeaveButton({
  view,
  ...look
}: { view: GameView; children: ReactNode } & ButtonLook): ReactNode {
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
          title="Leave this game?"
          description={consequenceOf(view)}
          action="Leave"
          request={leave}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  )
}

function consequenceOf({ status, seats, hosting }: GameView): string {
  if (status !== 'lobby') {
    return 'The others play on, and your rolls are made for you. You can take your seat back from My games.'
  }
  if (seats.every(({ mine, bot }) => mine || bot)) {
    return 'Nobody else is here, so the game closes for good and its link stops working.'
  }
  return `${hosting ? 'Another player becomes the host. ' : ''}You can join again with the link, until it starts.`
}
