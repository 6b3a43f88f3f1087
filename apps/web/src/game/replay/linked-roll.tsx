import type { GameView } from '@ladders/protocol'
import type { TurnContext } from '@ladders/text'
import { type ReactNode, useState } from 'react'
import { replaceAddress } from '../../browser/address.ts'
import { Dialog } from '../../design/dialog.tsx'
import { resultsText } from '../../language/results-text.ts'
import { useSharedOrigin } from '../client.ts'
import { gamePath } from '../links.ts'
import { Replay } from './replay.tsx'

interface LinkedRollProps {
  view: GameView
  context: TurnContext
  /** How many rolls had been played, as the link says. */
  roll: number
  myTurn: boolean
}

/** Shows a linked roll over a game that is still going on, until it is closed. */
export function LinkedRoll({ view, context, roll, myTurn }: LinkedRollProps): ReactNode {
  const origin = useSharedOrigin()
  const [position, setPosition] = useState(Math.min(roll, view.turns.length))
  const [open, setOpen] = useState(true)

  function close(): void {
    void replaceAddress(gamePath(view.code))
    setOpen(false)
  }

  const title = myTurn ? resultsText.say('replay.yourTurn') : resultsText.say('replay.goesOn')
  return (
    <Dialog open={open} onClose={close} title={title} wide>
      <Replay {...{ view, context, origin, position }} onSeek={setPosition} />
    </Dialog>
  )
}
