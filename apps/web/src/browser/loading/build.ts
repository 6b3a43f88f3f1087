import { useEffect, useSyncExternalStore } from 'react'
import { stored } from '../stored.ts'
import {
  announceGame,
  countKeptFiles,
  dropOfflineCopy,
  fetchLatestCopy,
  finishLanguageChange,
  isCopyInPlay,
  keepOfflineCopy,
  opensOffline,
  switchToLatestCopy,
} from './offline-copy.ts'

const CHECK_LIMIT_MS = 8000
const SAFETY_POLL_MS = 300
const AWAY_POLL_MS = 10_000
const COPY_RETRY_MS = 1500
const COPY_ATTEMPTS = 5
const GAME_RELOAD_MS = 8000

/** Sent to the window when `loadingTrouble` or `offlineState` may have changed. */
export const TROUBLE_EVENT = 'ladders:loading'

let newBuild: string | undefined
let isAway = false
/** Whether the copy is known to be in the language that was last chosen. */
let hasLanguage = false
let holds = 0
let games = 0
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
  isAway = !/^[\w-]+$/.test(build)
  dispatchEvent(new Event(TROUBLE_EVENT))
  if (isAway) return 'away'
  if (build === process.env.LADDERS_BUILD) return 'same'
  if (!newBuild) void reloadWhenSafe(build)
  return 'new'
}

/** Whether the page has heard of a newer build than its own. */
export function isOutdated(): boolean {
  return newBuild !== undefined
}

/** Keeps a copy of the app for use offline. A page from that copy has to ask how the server is. */
export function startOffline(signal: AbortSignal): void {
  const check = () => opensOffline() && void serverBuild()
  keepOfflineCopy(check, signal)
  check()
  void finishLanguageChange(renewOfflineCopy).then(() => {
    hasLanguage = true
    dispatchEvent(new Event(TROUBLE_EVENT))
  })
  for (const type of ['online', 'offline']) addEventListener(type, check, { signal })
  const polling = setInterval(() => isAway && !document.hidden && check(), AWAY_POLL_MS)
  signal.addEventListener('abort', () => clearInterval(polling))
}

/** With an offline copy, `away` if the server did not answer when last asked, and else `ready` once it is in the right language. */
export function offlineState(): 'ready' | 'away' | undefined {
  if (!opensOffline()) return undefined
  if (isAway) return 'away'
  return hasLanguage ? 'ready' : undefined
}

export function useOfflineState(): ReturnType<typeof offlineState> {
  return useSyncExternalStore(onTrouble, offlineState, () => undefined)
}

function onTrouble(listener: () => void): () => void {
  addEventListener(TROUBLE_EVENT, listener)
  return () => removeEventListener(TROUBLE_EVENT, listener)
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

/**
 * Keeps a new build from all tabs while a game is in play. That takes the offline copy, since the
 * server no longer has this build's scripts.
 */
export function useGameHold(isInPlay: boolean): void {
  useEffect(() => {
    if (!isInPlay) return
    const end = announceGame()
    games++
    return () => {
      games--
      end()
    }
  }, [isInPlay])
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
  await renewOfflineCopy()
  // Once for each build, since a cache may go on serving the old page.
  const tried = stored(`reloaded.${build}`, false, 'tab')
  if (tried.read()) return
  do await pause(SAFETY_POLL_MS)
  while (!isSafe() || (await serverBuild()) === 'away' || !isSafe())
  tried.write(true)
  if (canRemember()) location.reload()
}

/** Ends when a reload would give the server's build, which is at once if there is no copy. */
async function renewOfflineCopy(): Promise<void> {
  // Attempts in a row that kept nothing more although the server answered. A patchy line makes few.
  let failures = 0
  let kept = 0
  while (!(await fetchLatestCopy())) {
    const before = kept
    kept = await countKeptFiles()
    failures = (await serverBuild()) === 'away' || kept > before ? 0 : failures + 1
    if (failures < COPY_ATTEMPTS) await pause(isAway ? AWAY_POLL_MS : COPY_RETRY_MS)
    // The server may be out of reach by the end of a game, so it is asked again then.
    else if (await isCopyInPlay()) await betweenGames()
    // A full disk, or a release with no service worker, must not leave anyone on the old one for good.
    else return dropOfflineCopy()
  }
  await betweenGames()
  await switchToLatestCopy()
}

/** A game's tab that is being reloaded is out of play for a moment, which does not count. */
async function betweenGames(): Promise<void> {
  let freeAt = 0
  for (;;) {
    if (await isCopyInPlay()) freeAt = Date.now() + GAME_RELOAD_MS
    else if (Date.now() >= freeAt) return
    await pause(SAFETY_POLL_MS)
  }
}

function isSafe(): boolean {
  if (games > 0 && opensOffline()) return false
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
