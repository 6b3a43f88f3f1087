import { normaliseCode } from '@ladders/protocol'
import { RACE_LIMITS, type RaceView } from '@ladders/protocol/race'
import { isolate } from '@ladders/text'
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react'
import { api } from '../../../api/client.ts'
import { useAction } from '../../../api/use-action.ts'
import { Button, ButtonLink } from '../../../design/button.tsx'
import { TextField } from '../../../design/field.tsx'
import { Notice } from '../../../design/notice.tsx'
import { pupilText } from '../../../language/pupil-text.ts'
import { MessagePage } from '../message-page.tsx'
import { knownNameIn, vouchedRace } from '../remembered.ts'
import { NotMeButton } from './someone-else.tsx'

const { say } = pupilText
const { moveCodeLength: length } = RACE_LIMITS

interface SeatClaimProps {
  view: RaceView
  /** One from a link is sent at once, unless that would cost this device a seat that it has. */
  token: string
  onClose: () => void
}

/** Brings a pupil's seat to this device, by the code that their teacher shows. */
export function SeatClaim({ view, token, onClose }: SeatClaimProps): ReactNode {
  const { code } = view
  const [seatedAs] = useState(view.role === 'pupil' ? view.me.name : undefined)
  const [typed, setTyped] = useState(token)
  const [misshapen, setMisshapen] = useState(false)
  const action = useAction()

  function claim(): void {
    const given = normaliseCode(typed)
    setMisshapen(given.length !== length)
    if (given.length !== length) return
    vouchedRace.write(code)
    knownNameIn(code).write(null)
    void action.run(() => api.races.claimSeat.mutate({ code, token: given }).then(onClose))
  }

  const claimLinked = useEffectEvent(() => seatedAs === undefined && claim())
  useEffect(() => {
    if (token) claimLinked()
  }, [token])

  return (
    <MessagePage title={say('pupil.move.title')} intro={say('pupil.move.intro')}>
      {seatedAs !== undefined && (
        <Notice tone="warning" action={<NotMeButton name={seatedAs} />}>
          {say('pupil.move.replaces', { name: isolate(seatedAs) })}
        </Notice>
      )}
      <form
        className="flex flex-col gap-3"
        onSubmit={(event) => {
          event.preventDefault()
          claim()
        }}
      >
        <TextField
          label={say('pupil.move.code')}
          value={typed}
          error={misshapen ? say('pupil.move.length', { length }) : action.error}
          dir="ltr"
          autoFocus={!token}
          autoCapitalize="characters"
          autoComplete="off"
          spellCheck={false}
          enterKeyHint="go"
          onChange={({ target }) => setTyped(target.value)}
          className="[&_input]:min-h-14 [&_input]:text-2xl [&_input]:uppercase [&_input]:tracking-widest [&_label]:text-lg [&_p]:text-base"
        />
        <Button type="submit" tone="primary" size="large" busy={action.busy !== undefined}>
          {say('pupil.move.action')}
        </Button>
      </form>
      <Button tone="quiet" className="underline" onClick={onClose}>
        {say('pupil.back')}
      </Button>
    </MessagePage>
  )
}

/** Leads to the field for a move code. */
export function MoveLink(): ReactNode {
  return (
    <ButtonLink tone="quiet" className="underline" href="#move=">
      {say('pupil.move.offer')}
    </ButtonLink>
  )
}
