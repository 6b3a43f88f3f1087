import { type Departure, type GameView, hasEnded } from '@ladders/protocol'
import { isolate } from '@ladders/text'
import type { ReactNode } from 'react'
import { Button, ButtonLink } from '../../design/button.tsx'
import { Dialog } from '../../design/dialog.tsx'
import { lobbyText } from '../../language/lobby-text.ts'
import { playText } from '../../language/play-text.ts'

const { say } = lobbyText

interface LostSeatDialogProps {
  view: GameView
  lost: Departure
  onClose: () => void
}

/** Tells someone how they lost a seat, and what they can do now. */
export function LostSeatDialog({ view, lost, onClose }: LostSeatDialogProps): ReactNode {
  const stillSeated = view.seats.some(({ mine }) => mine)
  const [title, cause] = wordsFor(view, lost, stillSeated)
  const footer = stillSeated ? (
    <Button tone="primary" onClick={onClose}>
      {say('lost.carryOn')}
    </Button>
  ) : (
    <>
      <ButtonLink href="/" onClick={onClose}>
        {playText.say('play.newGame')}
      </ButtonLink>
      <Button tone="primary" onClick={onClose}>
        {hasEnded(view.status) ? say('lost.seeEnd') : say('lost.watch')}
      </Button>
    </>
  )
  return (
    <Dialog
      open
      title={title}
      description={`${cause} ${remedyFor(view, lost)}`}
      onClose={onClose}
      footer={footer}
    />
  )
}

function wordsFor(
  view: GameView,
  { reason, seatId }: Departure,
  stillSeated: boolean,
): [string, string] {
  const name = view.seats.find(({ id }) => id === seatId)?.name
  const seat = {
    whose: stillSeated ? (name ? 'named' : 'other') : 'own',
    name: isolate(name ?? ''),
  }
  switch (reason) {
    case 'handed-over':
      return [say('lost.handedOver', seat), say('lost.handedOverMeans')]
    case 'banned':
      return [say('lost.banned'), say('lost.bannedMeans')]
    case 'erased':
      return [say('lost.erased'), say('lost.erasedMeans')]
    default:
      return [say('lost.removed', seat), say('lost.removedMeans')]
  }
}

function remedyFor({ status }: GameView, { reason }: Departure): string {
  if (reason === 'banned' || reason === 'erased') {
    return say('lost.askAdmin')
  }
  if (hasEnded(status)) return say('lost.ended')
  return status === 'lobby' ? say('lost.joinAgain') : say('lost.askHost')
}
