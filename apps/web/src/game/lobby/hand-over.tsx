import type { GameView, Seat } from '@ladders/protocol'
import { isolate } from '@ladders/text'
import { Smartphone } from 'lucide-react'
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react'
import { useAction } from '../../api/use-action.ts'
import { Button, IconButton } from '../../design/button.tsx'
import { Dialog } from '../../design/dialog.tsx'
import { LinkField } from '../../design/link-field.tsx'
import { LoadingState } from '../../design/loading-state.tsx'
import { Notice } from '../../design/notice.tsx'
import { QrCode } from '../../design/qr-code.tsx'
import { useGame, useSharedOrigin } from '../client.ts'
import { seatPath } from '../links.ts'
import { ConfirmRequest } from './confirm-request.tsx'

interface HandOverProps {
  view: GameView
  seat: Seat
}

/** For the host: a one-time link that moves a seat to another browser, as when a phone has run flat. */
export function HandOver({ view, seat }: HandOverProps): ReactNode {
  const { sharing } = useGame()
  const [open, setOpen] = useState(false)
  const isFree = seat.mine || (seat.presence !== 'here' && seat.id !== view.hostSeatId)
  const allowed = sharing !== null && view.hosting && !seat.bot && isFree
  if (open && !allowed) setOpen(false)
  return (
    allowed && (
      <>
        <IconButton
          icon={Smartphone}
          label={`Hand ${seat.name}’s seat to another device`}
          onClick={() => setOpen(true)}
        />
        {open && <LinkDialog view={view} seat={seat} onClose={() => setOpen(false)} />}
      </>
    )
  )
}

function LinkDialog({ view, seat, onClose }: HandOverProps & { onClose: () => void }): ReactNode {
  const { sharing } = useGame()
  const [token, setToken] = useState<string>()
  const [replacing, setReplacing] = useState(false)
  const [replaced, setReplaced] = useState(false)
  const { run, error } = useAction()
  const origin = useSharedOrigin()
  const link = origin && token && origin + seatPath(view.code, token)

  async function offer(reuse: boolean): Promise<void> {
    setToken(await sharing!.offerSeat(seat.id, reuse))
    setReplaced(!reuse)
  }
  const showStandingLink = () => void run(() => offer(true))
  const onOpen = useEffectEvent(showStandingLink)
  useEffect(() => onOpen(), [])

  const footer = (
    <>
      {error && <Button onClick={showStandingLink}>Try again</Button>}
      {link && <Button onClick={() => setReplacing(true)}>Replace this link</Button>}
      <Button tone="primary" onClick={onClose}>
        Done
      </Button>
    </>
  )
  return (
    <Dialog
      open
      onClose={onClose}
      title={`Hand over ${isolate(seat.name)}’s seat`}
      description="Whoever opens this link first takes the seat. It works once."
      footer={footer}
    >
      {error && <Notice tone="error">{error}</Notice>}
      {link ? (
        <>
          <QrCode link={link} className="mx-auto size-48 shrink-0 short:size-32" />
          <LinkField label="Link to the seat" link={link} />
          {replaced && <Notice>This link is new. The one before no longer works.</Notice>}
        </>
      ) : (
        !error && <LoadingState />
      )}
      {replacing && (
        <ConfirmRequest
          title="Replace this link?"
          description="It stops working for whoever has it, and you get a new one."
          action="Replace"
          request={() => offer(false)}
          onClose={() => setReplacing(false)}
        />
      )}
    </Dialog>
  )
}
