import { noAnswer, timedOut, timeoutOf, type WaitOptions } from './no-answer.ts'

/** A user's id and bearer token. */
export interface Credentials {
  readonly id: string
  readonly token: string
}

/** Signs in to an account or, given none, as a new guest. Keep the token to come back as them. */
export async function signIn(
  url: string,
  account?: { readonly email: string; readonly password: string },
  options: WaitOptions = {},
): Promise<Credentials> {
  const timeoutMs = timeoutOf(options)
  const route = account ? 'sign-in/email' : 'sign-in/anonymous'
  const signal = AbortSignal.timeout(timeoutMs)
  const response = await fetch(new URL(`/api/auth/${route}`, url), {
    method: 'POST',
    signal,
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(account ?? {}),
  }).catch((error) => {
    throw noAnswer(url, signal.aborted ? timedOut(timeoutMs) : error)
  })
  if (!response.ok)
    throw new Error(`Signing in failed: ${response.status} ${await response.text()}`)
  const session = (await response.json()) as { token: string; user: { id: string } }
  return { id: session.user.id, token: session.token }
}
