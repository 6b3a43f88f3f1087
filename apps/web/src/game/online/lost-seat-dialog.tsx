import { type Departure, type GameView, hasEnded } from '@ladders/protocol'
import { isolate } from '@ladders/text'
import type { ReactNode } from 'react'
import { Button, ButtonLink } from '../../design/button.tsx'
import { Dialog } from '../../design/dialog.tsx'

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
      Carry on
    </Button>
  ) : (
    <>
      <ButtonLink href="/" onClick={onClose}>
        New game
      </ButtonLink>
      <Button tone="primary" onClick={onClose}>
        {hasEnded(view.status) ? 'See how it ended' : 'Stay and watch'}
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
  const theirs = name ? `${isolate(name)}’s seat` : 'One of your seats'
  const seat = stillSeated ? theirs : 'Your seat'
  switch (reason) {
    case 'handed-over':
      return [`${seat} was handed over`, 'Another browser opened a link to it, and has it now.']
    case 'banned':
      return ['You were banned', 'An admin banned the player in this browser, who lost their seat.']
    case 'erased':
      return ['Your player was erased', 'Their name and their seat are gone.']
    default:
      return [
        stillSeated ? `${seat} was removed` : 'You were removed',
        'The host took the seat away.',
      ]
  }
}

function remedyFor({ status }: GameView, { reason }: Departure): string {
  if (reason === 'banned' || reason === 'erased') {
    return 'If that is a mistake, ask whoever runs this server.'
  }
  if (hasEnded(status)) return 'The game has ended since.'
  return status === 'lobby'
    ? 'If that was a mistake, you can join again while there is room.'
    : 'If that was a mistake, ask the host to send you a link to the seat.'
}
