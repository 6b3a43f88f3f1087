import { messageOf, Refused } from '../api/errors.ts'
import { queryClient } from '../api/queries.tsx'
import { fetchInTime } from '../api/request.ts'
import { checkSession } from '../api/session.ts'
import { forgetPerson } from '../browser/stored.ts'

type Route = 'sign-up/email' | 'sign-in/email' | 'sign-out' | 'change-password' | 'delete-account'

/** A class that signs in at once queues for the server to check each password. */
const TIME_LIMIT_MS = 60_000

const MESSAGES: Readonly<Record<string, string>> = {
  INVALID_EMAIL_OR_PASSWORD: 'That email address and password do not match an account.',
  USER_ALREADY_EXISTS_USE_ANOTHER_EMAIL:
    'That email address has an account already. Sign in instead.',
  INVALID_PASSWORD: 'That is not your current password.',
  PASSWORD_TOO_LONG: 'A password has at most 128 characters.',
  VALIDATION_ERROR: 'Check the email address.',
  'is-admin': 'An admin cannot be deleted. Have another admin remove you as one first.',
}

/** Calls one of the server's account routes. It throws a sentence for people if that fails. */
export async function postAuth(route: Route, body: object = {}): Promise<void> {
  const response = await fetchInTime(
    `/api/auth/${route}`,
    {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    },
    route === 'sign-out' ? undefined : TIME_LIMIT_MS,
  ).catch(() => {
    throw new Error('The server did not answer. Check your connection and try again.')
  })
  if (!response.ok) {
    const { code, message, ...rest } = await response.json().catch(() => ({}))
    if (message === undefined) throw new Error('That did not work. Try again in a moment.')
    throw new Error(MESSAGES[code] ?? messageOf(new Refused({ ...rest, code, message })))
  }
  if (route === 'sign-out') forgetPerson()
  else if (route === 'delete-account') forgetPerson({ erase: true })
  // It has worked even if this fails, and the next page asks again.
  else await checkSession().catch(() => undefined)
  await queryClient.invalidateQueries()
}

/** The signed-in person's email address; null for a guest or a visitor. */
export async function accountEmail(): Promise<string | null> {
  return (await checkSession())?.email ?? null
}
