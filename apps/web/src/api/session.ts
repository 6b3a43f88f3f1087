import { currentPerson, forgetPerson, notePerson, type Person } from '../browser/stored.ts'
import { frameText } from '../language/frame-text.ts'
import { translated } from '../language/late-faults.ts'
import { Refused } from './errors.ts'
import { fetchPatiently } from './request.ts'

/** Sent to the window when something needed a session that has ended. */
export const SIGNED_OUT_EVENT = 'ladders:signed-out'

interface Session {
  readonly user: { readonly id: string; readonly email: string; readonly isAnonymous?: boolean }
}

const POST = { method: 'POST', headers: { 'content-type': 'application/json' }, body: '{}' }

let ensuring: Promise<void> | undefined

/** Asks the server who this browser is, and notes it. Asking also renews the cookie. */
export async function checkSession(): Promise<Person | null> {
  const before = currentPerson()
  const session: Session | null = await ask('get-session')
  // Another tab has signed in or out meanwhile, so the answer may be old.
  if (currentPerson()?.id !== before?.id) return checkSession()
  if (session) return note(session)
  if (before) notePerson({ ...before, signedOut: true })
  return null
}

/**
 * Makes sure of a session. A new visitor becomes a guest, and calls that overlap share one, so a
 * browser never becomes two people. Someone whose session has ended is asked what to do instead.
 */
export function ensureSession(): Promise<void> {
  ensuring ??= startSession().finally(() => {
    ensuring = undefined
  })
  return ensuring
}

async function startSession(): Promise<void> {
  if (await checkSession()) return
  if (currentPerson()) {
    dispatchEvent(new Event(SIGNED_OUT_EVENT))
    throw new Refused({ code: 'signed-out', message: frameText.say('frame.signedOut') })
  }
  const guest = await newGuest().catch(async (error) => {
    // The server refuses a second guest where another tab, or a lost reply, has made one.
    if (!(await checkSession())) throw error
  })
  if (guest) note({ user: { ...guest.user, isAnonymous: true } })
}

/** Tabs take turns, since two that asked at once would each be given a guest. */
function newGuest(): Promise<Session | null> {
  let asked: Promise<Session | null> | undefined
  const signIn = () => (asked ??= ask('sign-in/anonymous', POST))
  // Plain HTTP has no locks, and a browser that forbids storage refuses them.
  return navigator.locks?.request('ladders.guest', signIn).catch(signIn) ?? signIn()
}

/** Ends the session, and forgets whose it was. A guest can never come back. */
export async function signOut(): Promise<void> {
  await ask('sign-out', POST)
  forgetPerson()
}

function note({ user }: Session): Person {
  const person = { id: user.id, email: user.isAnonymous ? null : user.email }
  notePerson(person)
  return person
}

async function ask(route: string, init?: RequestInit): Promise<Session | null> {
  const response = await fetchPatiently(`/api/auth/${route}`, init)
  const body = await response.json()
  if (response.ok) return body
  // Only a wait is worth passing on: any other failure here is the server's, and will pass.
  throw response.status === 429 ? new Refused(await translated(body)) : new Error(body.message)
}
