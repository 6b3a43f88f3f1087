import { isOutdated, pause, serverBuild, showWaitingAfter } from './build.ts'
import { opensOffline } from './offline-copy.ts'

const RETRY_MS = 1500
const SLOW_MS = 1000

/** Grows with each tap, since someone who has turned to something else no longer means to leave. */
let taps = 0

/** Goes to a page of this app once it can be loaded, and so never to the browser's error page. */
export async function navigate(path: string): Promise<void> {
  if (opensOffline(path) || (await reachServer(untilNextTap()))) location.assign(path)
}

export async function reloadWhenReachable(): Promise<void> {
  if (!opensOffline(location.pathname)) await reachServer(() => true)
  location.reload()
}

/** Holds back a tap on any link within the app until its page can be loaded. */
export function guardLink(event: MouseEvent): void {
  if (!event.isTrusted) return
  taps++
  const link = (event.target as Element).closest?.('a')
  if (!link || !leavesThisPage(link)) return
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return
  const isKept = opensOffline(link.pathname)
  if (isKept && !isOutdated()) return
  event.preventDefault()
  event.stopPropagation()
  const reached = isKept ? Promise.resolve('new') : reachServer(untilNextTap())
  void reached.then((build) => {
    if (build === 'same' && link.isConnected) link.click()
    else if (build) location.assign(link.href)
  })
}

function leavesThisPage(link: HTMLAnchorElement): boolean {
  if (link.origin !== location.origin || link.target || link.hasAttribute('download')) return false
  return !link.hash || link.pathname !== location.pathname
}

function untilNextTap(): () => boolean {
  const tap = taps
  return () => tap === taps
}

async function reachServer(wanted: () => boolean): Promise<'same' | 'new' | undefined> {
  const done = showWaitingAfter(SLOW_MS)
  try {
    while (wanted()) {
      const build = await serverBuild()
      if (build !== 'away') return wanted() ? build : undefined
      await pause(RETRY_MS)
    }
    return undefined
  } finally {
    done()
  }
}
