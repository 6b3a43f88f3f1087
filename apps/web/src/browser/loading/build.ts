import { useEffect } from 'react'
import { stored } from '../stored.ts'

const CHECK_LIMIT_MS = 8000
const SAFETY_POLL_MS = 300

/** Sent to the window when `loadingTrouble` may have changed. */
export const TROUBLE_EVENT = 'ladders:loading'

let newBuild: string | undefined
let holds = 0
const waits = new Set<unknown>()

/** The fields that have been typed in, which a reload would empty. */
const typedIn = new Set<HTMLInputElement>()

/** Whether the server answers. If it has a newer build, the page takes that up when it safely can. */
export async function serverBuild(): Promise<'same' | 'new' | 'away'> {
  if (process.env.NODE_ENV !== 'production') return 'same'
  const build = await fetch('/build.txt', { signal: AbortSignal.timeout(CHECK_LIMIT_MS) })
    .then((response) => (response.ok ? response.text() : ''))
    .catch(() => '')
  // There is none in the middle of a rebuild, and a hotel's Wi-Fi answers with a page of its own.
  if (!/^[\w-]+$/.test(build)) return 'away'
  if (build === process.env.LADDERS_BUILD) return 'same'
  if (!newBuild) void reloadWhenSafe(build)
  return 'new'
}

/** What keeps something that the person asked for from loading. */
export function loadingTrouble(): 'outdated' | 'waiting' | undefined {
  if (waits.size === 0) return undefined
  return newBuild ? 'outdated' : 'waiting'
}

/** Tells the person that something is held up, from `ms` on until the returned function is called. */
export function showWaitingAfter(ms: number): () => void {
  const wait = setTimeout(() => {
    waits.add(wait)
    dispatchEvent(new Event(TROUBLE_EVENT))
  }, ms)
  return () => {
    clearTimeout(wait)
    if (waits.delete(wait)) dispatchEvent(new Event(TROUBLE_EVENT))
  }
}

/** Keeps the page from reloading itself, until the returned function is called. */
export function holdReload(): () => void {
  holds++
  return () => void holds--
}

/** For as long as the screen holds something that a reload would lose. Typed text and dialogs need none. */
export function useReloadHold(needed: boolean): void {
  useEffect(() => (needed ? holdReload() : undefined), [needed])
}

export function noteTyping({ target }: Event): void {
  if ((target as HTMLInputElement).type === 'radio') return
  for (const field of typedIn) if (!field.isConnected) typedIn.delete(field)
  typedIn.add(target as HTMLInputElement)
}

/** Waits a while, or until the browser says that it is online again. */
export function pause(ms: number): Promise<void> {
  return new Promise((resolve) => {
    const end = () => {
      removeEventListener('online', end)
      resolve()
    }
    setTimeout(end, ms)
    addEventListener('online', end)
  })
}

async function reloadWhenSafe(build: string): Promise<void> {
  newBuild = build
  dispatchEvent(new Event(TROUBLE_EVENT))
  // Once for each build, since a cache may go on serving the old page.
  const tried = stored(`reloaded.${build}`, false, 'tab')
  if (tried.read()) return
  do await pause(SAFETY_POLL_MS)
  while (!isSafe() || (await serverBuild()) === 'away' || !isSafe())
  tried.write(true)
  if (canRemember()) location.reload()
}

function isSafe(): boolean {
  if (holds > 0 || document.querySelector('dialog[open]')) return false
  return ![...typedIn].some((field) => field.isConnected && field.value)
}

/** Without storage nothing outlasts a reload, not even the note that there was one. */
function canRemember(): boolean {
  try {
    return sessionStorage.length > 0
  } catch {
    return false
  }
}
