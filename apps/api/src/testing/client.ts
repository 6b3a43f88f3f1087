import { TRPCClientError } from '@trpc/client'
import { type Credentials, credentialsFrom, postAuth } from '../client/sign-in.ts'
import type { ErrorDetails } from '../trpc/contract.ts'

export { type Client, connect as connectClient } from '../client/connect.ts'
export { type Credentials, postAuth }

/** Signs in by one of the routes under /api/auth, as a new guest by default. */
export async function signIn(
  url: string,
  route = 'sign-in/anonymous',
  body: object = {},
  token?: string,
): Promise<Credentials> {
  return credentialsFrom(await postAuth(url, route, body, token))
}

/** The refusal that a call ends in, with its status and whether it is retryable. */
export async function refusalOf(
  call: Promise<unknown>,
): Promise<ErrorDetails['refusal'] & { status: string; retryable: boolean }> {
  try {
    await call
  } catch (error) {
    if (!(error instanceof TRPCClientError && error.data)) throw error
    return { ...error.data.refusal, status: error.data.code, retryable: error.data.retryable }
  }
  throw new Error('The call was not refused.')
}
