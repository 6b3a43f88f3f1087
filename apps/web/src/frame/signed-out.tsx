import { isolate } from '@ladders/text'
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react'
import { AccountForm } from '../account/forms.tsx'
import { Queries } from '../api/queries.tsx'
import { currentPerson, forgetPerson, onStoredChange } from '../browser/stored.ts'
import { Button } from '../design/button.tsx'
import { Dialog } from '../design/dialog.tsx'
import { Disclosure } from '../design/disclosure.tsx'
import { accountText } from '../language/account-text.ts'

const { say } = accountText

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
      title={say('account.signedOut')}
      description={
        was?.email
          ? say('account.sessionGone', { email: isolate(was.email) })
          : say('account.guestGone')
      }
      onClose={onClose}
      footer={
        <Button tone={was?.email ? 'plain' : 'primary'} onClick={() => forgetPerson()}>
          {say('account.goOn', { guest: !was?.email })}
        </Button>
      }
    >
      {was?.email ? form : <Disclosure title={say('account.have')}>{form}</Disclosure>}
    </Dialog>
  )
}
