import { type Pupil, RACE_LIMITS } from '@ladders/protocol/race'
import { isolate } from '@ladders/text'
import { type ReactNode, useState } from 'react'
import { api } from '../../../api/client.ts'
import { usePublicOrigin } from '../../../api/public-origin.ts'
import { useAction } from '../../../api/use-action.ts'
import { Button } from '../../../design/button.tsx'
import { Dialog } from '../../../design/dialog.tsx'
import { LinkField } from '../../../design/link-field.tsx'
import { Notice } from '../../../design/notice.tsx'
import { QrCode } from '../../../design/qr-code.tsx'
import { spacedCode } from '../../../game/links.ts'
import { leftToRight } from '../../../language/formats.ts'
import { teacherText } from '../../../language/teacher-text.ts'
import { movePath } from '../../links.ts'

const { say } = teacherText

interface MoveDialogProps {
  code: string
  pupil: Pupil
  onClose: () => void
}

/** A one-time code for a pupil's next device. It shows only when asked, as the class may be watching. */
export function MoveDialog({ code, pupil: { seatId, name }, onClose }: MoveDialogProps): ReactNode {
  const [token, setToken] = useState<string>()
  const { run, busy, error } = useAction()
  const origin = usePublicOrigin()
  const offer = async () => setToken((await api.races.offerSeat.mutate({ code, seatId })).token)
  const footer = token ? (
    <Button tone="primary" onClick={onClose}>
      {say('pupils.done')}
    </Button>
  ) : (
    <Button tone="primary" busy={busy !== undefined} onClick={() => run(offer)}>
      {say('pupils.showCode')}
    </Button>
  )
  const minutes = RACE_LIMITS.moveCodeMs / 60_000
  return (
    <Dialog
      open
      {...{ onClose, footer }}
      title={say('pupils.move', { name: isolate(name) })}
      description={
        token && origin
          ? say('pupils.moveSteps', {
              host: leftToRight(new URL(origin).host),
              code: leftToRight(spacedCode(code)),
            })
          : say('pupils.moveWarning', { name: isolate(name), minutes })
      }
    >
      {error && <Notice tone="error">{error}</Notice>}
      {token && origin && (
        <>
          <div className="flex flex-wrap items-center justify-center gap-4">
            <QrCode link={origin + movePath(code, token)} className="size-40" />
            <output
              dir="ltr"
              aria-label={say('pupils.moveCode')}
              className="font-display font-semibold text-4xl tracking-wider"
            >
              {token}
            </output>
          </div>
          <LinkField label={say('pupils.moveLink')} link={origin + movePath(code, token)} />
        </>
      )}
    </Dialog>
  )
}
