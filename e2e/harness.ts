import { setTimeout as sleep } from 'node:timers/promises'
import { AxeBuilder } from '@axe-core/playwright'
import { type BrowserContextOptions, test as base, expect, type Page } from '@playwright/test'
import { Server, type Settings } from './server.ts'
import { paceTaps } from './tap-pace.ts'
import { WebBuild } from './web-build.ts'

export { expect }

const CLOSING_MS = 15_000

/** A small phone, held upright. */
export const PHONE: BrowserContextOptions = {
  viewport: { width: 360, height: 640 },
  hasTouch: true,
  isMobile: true,
}

interface TestFixtures {
  /** Opens a page for another person: a browser context that shares no cookie or storage. */
  visitor: (options?: BrowserContextOptions) => Promise<Page>
  /** Starts a server for this test alone, for a fresh database or other settings. */
  ownServer: (settings?: Settings) => Promise<Server>
  /** Pages that can be rebuilt, for `ownServer({ WEB_DIR: webBuild.dir })`. */
  webBuild: WebBuild
}

/** `server` is shared by the tests of a run. A test fails if a visitor's page throws. */
export const test = base.extend<TestFixtures, { server: Server }>({
  browser: [
    async ({ browser }, use) => {
      await paceTaps(browser)
      await use(browser)
    },
    { scope: 'worker' },
  ],

  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await Server.launch()
      await use(server)
      await server.dispose()
    },
    { scope: 'worker', timeout: 120_000 },
  ],

  baseURL: ({ server }, use) => use(server.url),

  visitor: async ({ browser }, use, info) => {
    const pages: Page[] = []
    const errors: Error[] = []
    await use(async (options) => {
      const context = await browser.newContext({ serviceWorkers: 'block', ...options })
      context.on('weberror', (thrown) => errors.push(thrown.error()))
      pages.push(await context.newPage())
      return pages.at(-1)!
    })
    // Playwright's own option also photographs the pages of tests that pass, and hangs on one that
    // is between two addresses.
    if (info.status !== info.expectedStatus) {
      const shots = pages.map((page, at) =>
        page.screenshot({ path: info.outputPath(`visitor-${at + 1}.png`), timeout: 5000 }),
      )
      await Promise.allSettled(shots)
    }
    // Closing a context can hang too while its page changes address. It then goes with the browser.
    await Promise.race([
      Promise.all(pages.map((page) => page.context().close())),
      sleep(CLOSING_MS, undefined, { ref: false }),
    ])
    expect(errors).toEqual([])
  },

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  ownServer: async ({}, use) => {
    const servers: Server[] = []
    await use(async (settings) => {
      servers.push(await Server.launch(settings))
      return servers.at(-1)!
    })
    await Promise.all(servers.map((server) => server.dispose()))
  },

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  webBuild: async ({}, use) => {
    const build = new WebBuild()
    await use(build)
    build.dispose()
  },
})

/** Fails with the rule and the elements of each axe violation on the page as it now stands. */
export async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).analyze()
  const found = violations.map(({ id, nodes }) => ({ id, nodes: nodes.map((node) => node.html) }))
  expect(found).toEqual([])
}
