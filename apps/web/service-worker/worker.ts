// Serves one release of the app, in one language, from a copy made when it is installed. It stores
// nothing but the files that the build lists, so no reply of the API and no visited address.
import { type PrecacheEntry, Serwist } from 'serwist'
import { copyName, isCopyName, LANGUAGE_CHANGE } from '../src/browser/loading/locks.ts'

declare const self: ServiceWorkerGlobalScope

/** Written above this script by the build. `prefix` is what its language's addresses begin with. */
declare const site: { build: string; language: string; prefix: string; files: PrecacheEntry[] }

/** How long a page in another language is waited for, before the copy's is shown in its place. */
const SILENCE_MS = 4000

const cacheName = copyName(site.build, site.language)

const serwist = new Serwist({
  precacheEntries: site.files,
  precacheOptions: {
    cacheName,
    // One file at a time leaves the line to whoever is playing.
    concurrency: 1,
    // Some replies vary by language, but the copy has only one.
    matchOptions: { ignoreVary: true },
    cleanURLs: false,
    directoryIndex: null,
  },
  clientsClaim: true,
})

// The network is asked first only during a change of language, so a dead or silent one costs no time.
serwist.registerCapture(
  ({ request, url }) => request.mode === 'navigate' && pageAt(url) !== undefined,
  async ({ request, url, event }) => {
    if (await caches.has(LANGUAGE_CHANGE)) {
      const page = await fromServer(request)
      if (page?.ok) return page
    } else event.waitUntil(dropUnusedCopies())
    return (await serwist.matchPrecache(pageAt(url)!)) ?? fetch(request)
  },
)

// A page that was opened under an earlier release, or in another language, still needs its own.
serwist.registerCapture(
  ({ url, sameOrigin }) => sameOrigin && url.pathname.includes('/_next/'),
  async ({ request }) => (await caches.match(request.url)) ?? fetch(request),
)

serwist.addEventListeners()

/** The kept page for an address. A short link such as `/g/CODE` has the page `g`. */
function pageAt({ pathname }: URL): string | undefined {
  const name = /^\/(\w)\/[^.]*$/.exec(pathname)?.[1] ?? pathname.replace(/^\/|\/$/g, '')
  const page = `${site.prefix}/${name || 'index'}.html`
  return serwist.getPrecacheKeyForUrl(page) && page
}

function fromServer(request: Request): Promise<Response | undefined> {
  return new Promise((resolve) => {
    fetch(request).then(resolve, () => resolve(undefined))
    setTimeout(resolve, SILENCE_MS)
  })
}

async function dropUnusedCopies(): Promise<void> {
  const names = await caches.keys()
  const locks = (await navigator.locks.query()).held!.map(({ name }) => name)
  // One of them is the next release's.
  if (self.registration.installing || self.registration.waiting) return
  for (const name of names.filter(isCopyName)) {
    if (name !== cacheName && !locks.includes(name)) await caches.delete(name)
  }
}
