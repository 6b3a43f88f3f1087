import { normaliseCode } from '@ladders/protocol'
import { RACE_LIMITS } from '@ladders/protocol/race'
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react'
import { api } from '../../../api/client.ts'
import { useAction } from '../../../api/use-action.ts'
import { Button, ButtonLink } from '../../../design/button.tsx'
import { TextField } from '../../../design/field.tsx'
import { pupilText } from '../../../language/pupil-text.ts'
import { MessagePage } from '../message-page.tsx'
import { knownNameIn, vouchedRace } from '../remembered.ts'

const { say } = pupilText
const { moveCodeLength: length } = RACE_LIMITS

interface SeatClaimProps {
  code: string
  /** One from a link is sent at once, as if it had been typed. */
  token: string
  onClose: () => void
}

/** Brings a pupil's seat to this device, by the code that their teacher shows. */
export function SeatClaim({ code, token, onClose }: SeatClaimProps): ReactNode {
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

  const claimLinked = useEffectEvent(claim)
  useEffect(() => {
    if (token) claimLinked()
  }, [token])

  return (
    <MessagePage title={say('pupil.move.title')} intro={say('pupil.move.intro')}>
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
