import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test as base, expect } from '@playwright/test'
import { Server } from '../server.ts'
import { WebBuild } from '../web-build.ts'
import { type Driver, firefox, type Point, webkit } from './drivers.ts'

/** Elements by a CSS selector, and by their label or their text. */
export type Target = readonly [selector: string, words?: RegExp]

/** A browser's one tab. Each step waits for a state of the page, and is tried until it has it. */
export class Tab {
  readonly driver: Driver
  readonly server: Server

  constructor(driver: Driver, server: Server) {
    this.driver = driver
    this.server = server
  }

  async open(path: string): Promise<void> {
    await this.driver.goto(this.server.url + path)
  }

  async has(target: Target): Promise<boolean> {
    return (await this.#find(target, false)) !== null
  }

  async see(target: Target): Promise<void> {
    await expect(async () => expect(await this.has(target), `${target}`).toBe(true)).toPass()
  }

  /** Clicks whichever of `targets` is on offer, until `outcome` shows. */
  async clickUntil(outcome: Target, ...targets: Target[]): Promise<void> {
    await expect(async () => {
      if (await this.has(outcome)) return
      for (const target of targets) {
        const place = await this.#find(target, true)
        if (place) await this.driver.press(place, place)
      }
      throw new Error(`Clicking ${targets.join(' or ')} did not lead to ${outcome}`)
    }).toPass()
  }

  async drag(from: Target, to: Target): Promise<void> {
    await this.driver.press((await this.#find(from, false))!, (await this.#find(to, false))!)
  }

  /** Only with `SCREENSHOTS=1`, since WebKit's driver can wait for ever to take one. */
  async photograph(name: string): Promise<void> {
    if (!process.env.SCREENSHOTS) return
    writeFileSync(test.info().outputPath(`${name}.png`), await this.driver.screenshot(), 'base64')
  }

  /** What the pages have thrown, logged as an error or been refused, since this was last asked. */
  takeErrors(): Promise<string[]> {
    return this.driver.evaluate(() => {
      const errors = JSON.parse(sessionStorage.errors)
      sessionStorage.errors = '[]'
      return errors
    })
  }

  #find([selector, words = /^/]: Target, toClick: boolean): Promise<Point | null> {
    return this.driver.evaluate(middleOf, selector, words.source, toClick)
  }
}

function middleOf(selector: string, words: string, toClick: boolean): Point | null {
  for (const element of document.querySelectorAll(selector)) {
    const texts = [element.getAttribute('aria-label') ?? '', element.textContent]
    if (!texts.some((text) => RegExp(words).test(text))) continue
    if (!element.checkVisibility({ visibilityProperty: true })) continue
    if (toClick) element.scrollIntoView({ block: 'nearest' })
    const { x, y, width, height } = element.getBoundingClientRect()
    const middle = { x: Math.round(x + width / 2), y: Math.round(y + height / 2) }
    if (!toClick || element.contains(document.elementFromPoint(middle.x, middle.y))) return middle
  }
  return null
}

/** WebKit's driver reports no errors, so each page keeps its own, and those of its workers. */
function keepErrors(): void {
  sessionStorage.errors ??= '[]'
  function keep(...parts: unknown[]): void {
    const error = `${location.pathname}: ${parts.join(' ')}`
    sessionStorage.errors = JSON.stringify([...JSON.parse(sessionStorage.errors), error])
  }
  addEventListener('error', ({ message }) => keep(message))
  addEventListener('unhandledrejection', ({ reason }) => keep(reason))
  addEventListener('securitypolicyviolation', ({ blockedURI }) => keep('Blocked', blockedURI))
  // React logs what an error boundary catches.
  console.error = keep
  window.Worker = class extends Worker {
    constructor(url: string | URL, options?: WorkerOptions) {
      super(url, options)
      this.addEventListener('error', ({ message }) => message && keep(message))
    }
  }
}

/** Each test has a fresh browser of its project's kind, and fails if a page had an error. */
export const test = base.extend<{ tab: Tab }, { server: Server }>({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const build = new WebBuild()
      build.runFirst(`(${keepErrors})()`)
      const server = await Server.launch({ WEB_DIR: build.dir })
      await use(server)
      await server.dispose()
      build.dispose()
    },
    { scope: 'worker', timeout: 120_000 },
  ],

  tab: async ({ server }, use, { project }) => {
    const home = mkdtempSync(join(tmpdir(), 'ladders-e2e-home-'))
    const tab = new Tab(await { firefox, webkit }[project.name](home), server)
    try {
      await use(tab)
      await tab.photograph('last')
      expect(await tab.takeErrors()).toEqual([])
    } finally {
      await tab.driver.quit()
      rmSync(home, { recursive: true, force: true, maxRetries: 10 })
    }
  },
})
