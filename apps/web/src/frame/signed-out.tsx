import { type ReactNode, useEffect, useEffectEvent, useState } from 'react'
import { AccountForm } from '../account/forms.tsx'
import { Queries } from '../api/queries.tsx'
import { currentPerson, forgetPerson, onStoredChange } from '../browser/stored.ts'
import { Button } from '../design/button.tsx'
import { Dialog } from '../design/dialog.tsx'
import { Disclosure } from '../design/disclosure.tsx'

/** Tells someone that their session has ended, and lets them sign in or go on as a new guest. */
export function SignedOut({ onClose }: { onClose: () => void }): ReactNode {
  const [was] = useState(currentPerson)

  // Whoever signs in again, here or in another tab, carries on where they were.
  const settle = useEffectEvent(() => {
    const now = currentPerson()
    if (now?.signedOut) return
    if (now?.id === was?.id) onClose()
    else location.reload()
  })
  useEffect(() => {
    settle()
    return onStoredChange(settle)
  }, [])

  const form = (
    <Queries>
      <AccountForm mode="sign-in" />
    </Queries>
  )
  return (
    <Dialog
      open
      title="You have been signed out"
      description={
        was?.email
          ? `This browser was signed in as ${was.email}. The password was changed, the session ran out, or the account was banned or erased. A guest will not see its games and boards.`
          : 'The guest that this browser played as was banned or erased, or went unused for too long. A new guest will not have its seats and saved boards.'
      }
      onClose={onClose}
      footer={
        <Button tone={was?.email ? 'plain' : 'primary'} onClick={() => forgetPerson()}>
          Go on as a {was?.email ? 'guest' : 'new guest'}
        </Button>
      }
    >
      {was?.email ? form : <Disclosure title="I have an account">{form}</Disclosure>}
    </Dialog>
  )
}
