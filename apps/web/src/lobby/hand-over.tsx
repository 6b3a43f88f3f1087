import type { Seat } from '@ladders/api/games'
import { Smartphone } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { api } from '../api/client.ts'
import { usePublicOrigin } from '../api/public-origin.ts'
import { useAction } from '../api/use-action.ts'
import { Button, IconButton } from '../design/button.tsx'
import { Dialog } from '../design/dialog.tsx'
import { LinkField } from '../design/link-field.tsx'
import { Notice } from '../design/notice.tsx'
import { QrCode } from '../design/qr-code.tsx'
import { LoadingState } from '../design/states.tsx'
import { seatPath } from '../live/links.ts'

/** Makes a one-time link that moves a seat to another browser, as when a phone has run flat. */
export function HandOver({ code, seat }: { code: string; seat: Seat }): ReactNode {
  const [open, setOpen] = useState(false)
  const [token, setToken] = useState<string>()
  const action = useAction()

  function offer(): void {
    setOpen(true)
    setToken(undefined)
    void action.run(async () =>
      setToken((await api.games.offerSeat.mutate({ code, seatId: seat.id })).token),
    )
  }

  return (
    <>
      <IconButton
        icon={Smartphone}
        label={`Hand ${seat.name}’s seat to another device`}
        onClick={offer}
      />
      <Dialog
        open={open}
        onClose={() => setOpen(false)}
        title={`Hand over ${seat.name}’s seat`}
        description="Whoever opens this link first takes the seat. It works once."
        footer={<Button onClick={() => setOpen(false)}>Done</Button>}
      >
        {action.error ? (
          <Notice tone="error">{action.error}</Notice>
        ) : token ? (
          <SeatLink path={seatPath(code, token)} />
        ) : (
          <LoadingState />
        )}
      </Dialog>
    </>
  )
}

function SeatLink({ path }: { path: string }): ReactNode {
  const origin = usePublicOrigin()
  if (!origin) return <LoadingState />
  return (
    <>
      <QrCode link={origin + path} className="mx-auto size-48 shrink-0" />
      <LinkField label="Link to the seat" link={origin + path} />
    </>
  )
}
