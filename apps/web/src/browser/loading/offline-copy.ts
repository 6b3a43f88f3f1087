import { copyName, GAME_LOCK, LANGUAGE_CHANGE } from './locks.ts'

/** Lets the page's own scripts, and those of a game that is started at once, arrive first. */
const INSTALL_DELAY_MS = 3000
const LONGEST_INSTALL_DELAY_MS = 120_000

/** The service worker keeps none of these. */
const SERVER_ONLY = /^\/(admin|api)\b/

/** Browsers have none over plain HTTP, except from localhost. */
const workers: ServiceWorkerContainer | undefined =
  process.env.NODE_ENV === 'production' ? globalThis.navigator?.serviceWorker : undefined

/** Whether the page at a path opens with no network. A worker serves only once it has every file. */
export function opensOffline(path = '/'): boolean {
  return Boolean(workers?.controller) && !SERVER_ONLY.test(path)
}

/** Has the service worker keep a copy of the app, and keep this page's release while it is open. */
export function keepOfflineCopy(onChange: () => void, signal: AbortSignal): void {
  if (!workers || SERVER_ONLY.test(location.pathname)) return
  const ownCopy = copyName(process.env.LADDERS_BUILD!, document.documentElement.lang)
  signal.addEventListener('abort', holdLock(ownCopy))
  workers.addEventListener('controllerchange', onChange, { signal })
  const install = () => void workers.register('/sw.js').catch(() => undefined)
  // A signal that fades stops the copying and sends no event. Each attempt goes on from the last.
  const installAfter = (ms: number) =>
    setTimeout(() => {
      if (signal.aborted) return
      install()
      if (!workers.controller) installAfter(Math.min(2 * ms, LONGEST_INSTALL_DELAY_MS))
    }, ms)
  installAfter(INSTALL_DELAY_MS)
  addEventListener('online', install, { signal })
}

/** Fetches the server's release beside the one in use. False if it did not arrive whole. */
export async function fetchLatestCopy(): Promise<boolean> {
  try {
    const registration = await registered()
    await registration?.update()
    const worker = registration?.installing
    return !worker || (await stateAfter(worker, ['installing'])) !== 'redundant'
  } catch {
    return false
  }
}

/** In all copies, whole or not. */
export async function countKeptFiles(): Promise<number> {
  const filesIn = async (name: string) => (await caches.open(name)).keys()
  try {
    return (await Promise.all((await caches.keys()).map(filesIn))).flat().length
  } catch {
    return 0
  }
}

/** Has pages that open from now on come from the release that was fetched last. */
export async function switchToLatestCopy(): Promise<void> {
  const worker = (await registered())?.waiting
  if (!worker) return
  worker.postMessage({ type: 'SKIP_WAITING' })
  await stateAfter(worker, ['installed', 'activating'])
}

/** Has pages come from the server while it answers, and from this copy if not, until it is replaced. */
export async function beginLanguageChange(): Promise<void> {
  const registration = await registered()
  // A copy that is not whole is no loss, and a full disk must not hold anyone to a language.
  const isNoted = registration?.active && (await caches.open(LANGUAGE_CHANGE).catch(() => false))
  if (!isNoted) await registration?.unregister()
}

/** If the copy is in a language that was left, has `renew` replace it. */
export async function finishLanguageChange(renew: () => Promise<void>): Promise<void> {
  if (!(await registered()) || !(await caches.has(LANGUAGE_CHANGE).catch(() => false))) return
  await renew()
  await caches.delete(LANGUAGE_CHANGE)
}

/** Has pages come from the server, and frees the room that the copy took. */
export async function dropOfflineCopy(): Promise<void> {
  await (await registered())?.unregister()
  await Promise.all((await caches.keys()).map((name) => caches.delete(name)))
}

/** Tells the other tabs of a game in this one, until the returned function is called. */
export function announceGame(): () => void {
  return holdLock(GAME_LOCK)
}

/** Whether some tab is playing a game from the offline copy. */
export async function isCopyInPlay(): Promise<boolean> {
  if (!(await registered())) return false
  const { held } = await navigator.locks.query()
  return held!.some(({ name }) => name === GAME_LOCK)
}

/** A browser that forbids storage refuses even to say. */
async function registered(): Promise<ServiceWorkerRegistration | undefined> {
  return workers?.getRegistration().catch(() => undefined)
}

/** A lock ends with its tab, even in a crash. One held past `pagehide` would make Back reload the page. */
function holdLock(name: string): () => void {
  if (!workers) return () => undefined
  const holding = new AbortController()
  const { signal } = holding
  const untilLeft = (release: (event?: Event) => void) => {
    if (signal.aborted) release()
    signal.addEventListener('abort', release)
    addEventListener('pagehide', release, { signal })
  }
  const take = () =>
    void navigator.locks
      .request(name, { mode: 'shared' }, () => new Promise(untilLeft))
      .catch(() => undefined)
  take()
  addEventListener('pageshow', ({ persisted }) => persisted && take(), { signal })
  return () => holding.abort()
}

async function stateAfter(worker: ServiceWorker, passing: ServiceWorkerState[]): Promise<string> {
  while (passing.includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }))
  }
  return worker.state
}
