'use client'

import { type ReactNode, Suspense, useEffect, useState } from 'react'
import { createPortal } from 'react-dom'
// The browser may offer to install on a page that has no button for it.
import '../browser/install.ts'
import { checkSession, SIGNED_OUT_EVENT } from '../api/session.ts'
import {
  loadingTrouble,
  noteTyping,
  startOffline,
  TROUBLE_EVENT,
} from '../browser/loading/build.ts'
import { guardLink, reloadWhenReachable } from '../browser/loading/navigation.ts'
import { ALIVE_EVENT } from '../browser/loading/reload-if-cut-off.ts'
import { lazyComponent } from '../browser/loading/scripts.ts'
import { useTopModal } from '../browser/modals.ts'
import { watchTaps } from '../browser/second-tap.ts'
import { currentPerson } from '../browser/stored.ts'
import { frameText } from '../language/frame-text.ts'

const { say } = frameText

const SignedOut = lazyComponent(async () => (await import('./signed-out.tsx')).SignedOut)

/** These pages have a way to sign in of their own. */
const SIGN_IN_PAGES = /^\/(account|admin)/

/** On every page: tells of a wait for the server, of a new build, and of having been signed out. */
export function Interruptions(): ReactNode {
  const [trouble, setTrouble] = useState(loadingTrouble)
  const [signedOut, setSignedOut] = useState(false)

  useEffect(() => {
    const listening = new AbortController()
    const { signal } = listening
    dispatchEvent(new Event(ALIVE_EVENT))
    watchTaps(signal)
    startOffline(signal)
    addEventListener('click', guardLink, { capture: true, signal })
    addEventListener('input', noteTyping, { capture: true, signal })
    addEventListener(TROUBLE_EVENT, () => setTrouble(loadingTrouble), { signal })
    addEventListener(SIGNED_OUT_EVENT, () => setSignedOut(true), { signal })
    addEventListener('storage', reloadIfAccountLeft, { signal })
    setTrouble(loadingTrouble)
    if (currentPerson()?.email && !SIGN_IN_PAGES.test(location.pathname)) {
      checkSession().then(
        (person) => person || setSignedOut(true),
        () => undefined,
      )
    }
    return () => listening.abort()
  }, [])

  return (
    <>
      {trouble && <TroubleNotice trouble={trouble} />}
      <Suspense>{signedOut && <SignedOut onClose={() => setSignedOut(false)} />}</Suspense>
    </>
  )
}

function TroubleNotice({ trouble }: { trouble: 'outdated' | 'waiting' }): ReactNode {
  const modal = useTopModal()
  const notice = (
    <p
      role="status"
      className="card pointer-events-none fixed inset-x-0 top-12 z-50 mx-auto w-fit max-w-[92vw] bg-sun-soft! px-4 py-2 text-center font-bold text-sm print:hidden"
    >
      {trouble === 'waiting' ? (
        say('frame.waiting')
      ) : (
        <>
          {say('frame.updated')}{' '}
          <button
            type="button"
            className="pointer-events-auto -m-3 p-3 underline"
            onClick={reloadWhenReachable}
          >
            {say('frame.reload')}
          </button>
        </>
      )}
    </p>
  )
  return modal ? createPortal(notice, modal) : notice
}

/** When another tab signs out of an account, nothing of it may stay on this one's screen. */
function reloadIfAccountLeft({ key, oldValue }: StorageEvent): void {
  const before = key?.endsWith('.device.person') && JSON.parse(oldValue ?? 'null')
  if (before?.email && before.id !== currentPerson()?.id) location.reload()
}
