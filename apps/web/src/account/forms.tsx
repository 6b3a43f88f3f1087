import { useMutation } from '@tanstack/react-query'
import { type ReactNode, useState } from 'react'
import { ownName } from '../browser/player-name.ts'
import { Button } from '../design/button.tsx'
import { TextField } from '../design/field.tsx'
import { Notice } from '../design/notice.tsx'
import { Segmented } from '../design/segmented.tsx'
import { accountText } from '../language/account-text.ts'
import { frameText } from '../language/frame-text.ts'
import { postAuth } from './auth.ts'

const { say } = accountText

const MODES = [
  { value: 'sign-up', label: say('account.new') },
  { value: 'sign-in', label: say('account.have') },
] as const

const NEW_PASSWORD = {
  autoComplete: 'new-password',
  minLength: 8,
  hint: say('account.passwordHint'),
}

type Mode = (typeof MODES)[number]['value']

export function SignUpOrIn(): ReactNode {
  const [mode, setMode] = useState<Mode>('sign-up')
  return (
    <>
      <Segmented
        label={frameText.say('frame.account')}
        hideLabel
        value={mode}
        onChange={setMode}
        options={MODES}
      />
      <AccountForm mode={mode} />
    </>
  )
}

/** Needs `Queries` around it. Every query is asked again once it succeeds. */
export function AccountForm({ mode, onDone }: { mode: Mode; onDone?: () => unknown }): ReactNode {
  const isNew = mode === 'sign-up'
  async function send(fields: object): Promise<void> {
    await postAuth(`${mode}/email`, { ...fields, ...(isNew && { name: ownName() }) })
    await onDone?.()
  }
  return (
    <Form action={isNew ? say('account.signUp') : say('account.signIn')} send={send}>
      <TextField
        label={say('account.email')}
        name="email"
        type="email"
        autoComplete="email"
        required
      />
      <TextField
        label={say('account.password')}
        name="password"
        type="password"
        required
        {...(isNew ? NEW_PASSWORD : { autoComplete: 'current-password' })}
      />
    </Form>
  )
}

export function PasswordForm(): ReactNode {
  return (
    <Form
      action={say('account.changePassword')}
      done={say('account.passwordChanged')}
      send={(fields) => postAuth('change-password', { ...fields, revokeOtherSessions: true })}
    >
      <TextField
        label={say('account.currentPassword')}
        name="currentPassword"
        type="password"
        autoComplete="current-password"
        required
      />
      <TextField
        label={say('account.newPassword')}
        name="newPassword"
        type="password"
        required
        {...NEW_PASSWORD}
      />
    </Form>
  )
}

interface FormProps {
  action: string
  done?: string
  send: (fields: object) => Promise<void>
  children: ReactNode
}

function Form({ action, done, send, children }: FormProps): ReactNode {
  const { mutate, isPending, isSuccess, error } = useMutation({ mutationFn: send })
  return (
    <form
      className="flex flex-col gap-4"
      onSubmit={(event) => {
        event.preventDefault()
        const form = event.currentTarget
        mutate(Object.fromEntries(new FormData(form)), { onSuccess: () => form.reset() })
      }}
    >
      {children}
      {error && <Notice tone="error">{error.message}</Notice>}
      {isSuccess && done && <Notice tone="good">{done}</Notice>}
      <Button type="submit" tone="primary" busy={isPending}>
        {action}
      </Button>
    </form>
  )
}
