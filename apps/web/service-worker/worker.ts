// Serves one release of the app, in one language, from a copy made when it is installed. It stores
// nothing but the files that the build lists, so no reply of the API and no visited address.
import { type PrecacheEntry, Serwist } from 'serwist'
import { copyName, isCopyName } from '../src/browser/loading/locks.ts'

declare const self: ServiceWorkerGlobalScope

/** Written above this script by the build. `prefix` is what its language's addresses begin with. */
declare const site: { build: string; language: string; prefix: string; files: PrecacheEntry[] }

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

// The network is never asked first, so a dead or silent one costs no time.
serwist.registerCapture(
  ({ request, url }) => request.mode === 'navigate' && pageAt(url) !== undefined,
  async ({ request, url, event }) => {
    event.waitUntil(dropUnusedCopies())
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

async function dropUnusedCopies(): Promise<void> {
  const names = await caches.keys()
  const locks = (await navigator.locks.query()).held!.map(({ name }) => name)
  // One of them is the next release's.
  if (self.registration.installing || self.registration.waiting) return
  for (const name of names.filter(isCopyName)) {
    if (name !== cacheName && !locks.includes(name)) await caches.delete(name)
  }
}
