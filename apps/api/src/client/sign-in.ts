/** A user's id and bearer token. */
export interface Credentials {
  readonly id: string
  readonly token: string
}

/** Signs in to an account or, given none, as a new guest. Keep the token to come back as them. */
export async function signIn(
  url: string,
  account?: { readonly email: string; readonly password: string },
): Promise<Credentials> {
  return credentialsFrom(
    await postAuth(url, account ? 'sign-in/email' : 'sign-in/anonymous', account),
  )
}

/** Calls one of the routes under /api/auth, such as `sign-in/email`. */
export function postAuth(
  url: string,
  route: string,
  body: object = {},
  token?: string,
): Promise<Response> {
  return fetch(new URL(`/api/auth/${route}`, url), {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      ...(token && { authorization: `Bearer ${token}` }),
    },
    body: JSON.stringify(body),
  })
}

export async function credentialsFrom(response: Response): Promise<Credentials> {
  if (!response.ok)
    throw new Error(`Signing in failed: ${response.status} ${await response.text()}`)
  const session = (await response.json()) as { token: string; user: { id: string } }
  return { id: session.user.id, token: session.token }
}
