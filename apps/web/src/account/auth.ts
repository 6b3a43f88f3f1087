import { messageOf, Refused } from '../api/errors.ts'
import { queryClient } from '../api/queries.tsx'
import { fetchInTime } from '../api/request.ts'
import { checkSession } from '../api/session.ts'
import { currentPerson, forgetPerson } from '../browser/stored.ts'
import { adoptDeviceGames, eraseDeviceGames } from '../game/device/owned-games.ts'
import { accountText } from '../language/account-text.ts'
import { frameText } from '../language/frame-text.ts'
import { translated } from '../language/late-faults.ts'

const { say } = accountText

type Route = 'sign-up/email' | 'sign-in/email' | 'sign-out' | 'change-password' | 'delete-account'

/** A class that signs in at once queues for the server to check each password. */
const TIME_LIMIT_MS = 60_000

const MESSAGES: Readonly<Record<string, string>> = {
  INVALID_EMAIL_OR_PASSWORD: say('account.wrongSignIn'),
  USER_ALREADY_EXISTS_USE_ANOTHER_EMAIL: say('account.emailTaken'),
  INVALID_PASSWORD: say('account.wrongPassword'),
  PASSWORD_TOO_LONG: say('account.longPassword'),
  PASSWORD_TOO_SHORT: say('account.shortPassword'),
  UNAUTHORIZED: say('account.signInAgain'),
  SESSION_EXPIRED: say('account.signInAgain'),
  INVALID_EMAIL: say('account.wrongEmail'),
  VALIDATION_ERROR: say('account.wrongEmail'),
  'is-admin': say('account.isAdmin'),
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
    throw new Error(frameText.say('frame.noAnswer'))
  })
  if (!response.ok) {
    const { code, message, ...rest } = await response.json().catch(() => ({}))
    // The library's own codes are in capitals, and its sentences are English and for programmers.
    const isOurs = /^[a-z]/.test(code ?? '')
    const words = isOurs
      ? messageOf(new Refused(await translated({ ...rest, code, message })))
      : say('account.failed')
    throw new Error(MESSAGES[code] ?? words)
  }
  if (route === 'sign-out') forgetPerson()
  else if (route === 'delete-account') {
    // A browser that allows no storage has no games to erase.
    await eraseDeviceGames(currentPerson()).catch(() => undefined)
    forgetPerson({ erase: true })
  } else {
    // It has worked even if this fails, and the next page asks again.
    await checkSession()
      .then((person) => person && adoptDeviceGames(person))
      .catch(() => undefined)
  }
  await queryClient.invalidateQueries()
}

/** The signed-in person's email address; null for a guest or a visitor. */
export async function accountEmail(): Promise<string | null> {
  return (await checkSession())?.email ?? null
}
