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
import { frameText } from '../../language/frame-text.ts'
import { lobbyText } from '../../language/lobby-text.ts'
import { useGame, useSharedOrigin } from '../client.ts'
import { seatPath } from '../links.ts'
import { ConfirmRequest } from './confirm-request.tsx'

const { say } = lobbyText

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
          label={say('lobby.handOver', { name: isolate(seat.name) })}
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
      {error && <Button onClick={showStandingLink}>{frameText.say('frame.retry')}</Button>}
      {link && <Button onClick={() => setReplacing(true)}>{say('lobby.replaceLink')}</Button>}
      <Button tone="primary" onClick={onClose}>
        {say('lobby.done')}
      </Button>
    </>
  )
  return (
    <Dialog
      open
      onClose={onClose}
      title={say('lobby.handOverTitle', { name: isolate(seat.name) })}
      description={say('lobby.handOverMeans')}
      footer={footer}
    >
      {error && <Notice tone="error">{error}</Notice>}
      {link ? (
        <>
          <QrCode link={link} className="mx-auto size-48 shrink-0 short:size-32" />
          <LinkField label={say('lobby.seatLink')} link={link} />
          {replaced && <Notice>{say('lobby.replaced')}</Notice>}
        </>
      ) : (
        !error && <LoadingState />
      )}
      {replacing && (
        <ConfirmRequest
          title={say('lobby.replaceTitle')}
          description={say('lobby.replaceMeans')}
          action={say('lobby.replace')}
          request={() => offer(false)}
          onClose={() => setReplacing(false)}
        />
      )}
    </Dialog>
  )
}
