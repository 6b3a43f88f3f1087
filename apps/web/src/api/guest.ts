let signingIn: Promise<Response> | undefined

/** Starts a guest session. Calls that overlap share one, so a browser never becomes two people. */
export async function becomeGuest(): Promise<Response> {
  signingIn ??= fetch('/api/auth/sign-in/anonymous', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: '{}',
  }).finally(() => {
    signingIn = undefined
  })
  return signingIn
}

/** Makes sure of a session before a socket opens. Asking also renews the cookie for another year. */
export async function ensureSession(): Promise<void> {
  const session = await accepted(await fetch('/api/auth/get-session')).json()
  if (!session) accepted(await becomeGuest())
}

function accepted(response: Response): Response {
  if (response.ok) return response
  throw new Error(`The session service answered ${response.status}.`)
}
