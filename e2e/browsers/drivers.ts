import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { choosePort } from '@ladders/api/testing'
import puppeteer from 'puppeteer-core'
import selenium from 'selenium-webdriver'
import http from 'selenium-webdriver/http/index.js'
import httpUtil from 'selenium-webdriver/http/util.js'
import which from 'which'

export interface Point {
  x: number
  y: number
}

/** What the scenario needs of a browser. Playwright drives only its own builds of these two. */
export interface Driver {
  goto(url: string): Promise<unknown>
  /** Runs a function in the page. It may use nothing from outside itself. */
  evaluate<Args extends unknown[], Result>(
    script: (...args: Args) => Result,
    ...args: Args
  ): Promise<Awaited<Result>>
  /** Presses the mouse at one place, and lets go at another: a click, if they are the same. */
  press(from: Point, to: Point): Promise<void>
  type(text: string): Promise<void>
  /** A PNG, in base 64. */
  screenshot(): Promise<string>
  quit(): Promise<void>
}

const WINDOW = { width: 1200, height: 900 }
const START_TIMEOUT_MS = 120_000

function program(debianPackage: string, ...names: string[]): string {
  const path = names.map((name) => which.sync(name, { nothrow: true })).find(Boolean)
  if (!path) throw new Error(`No ${names[0]} found. Run \`apt-get install ${debianPackage}\`.`)
  return path
}

/** The system's Firefox, over WebDriver BiDi. It writes only under `home`. */
export async function firefox(home: string): Promise<Driver> {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: program('firefox-esr', 'firefox-esr', 'firefox'),
    userDataDir: join(home, 'profile'),
    env: { PATH: process.env.PATH, HOME: home },
    defaultViewport: WINDOW,
    timeout: START_TIMEOUT_MS,
    // With no names and no proxy, what Puppeteer's own settings leave on can reach nothing.
    extraPrefsFirefox: { 'network.dns.disabled': true, 'network.proxy.type': 0 },
  })
  const page = await browser.newPage()
  return {
    goto: (url) => page.goto(url, { timeout: START_TIMEOUT_MS }),
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    async press(from, to) {
      await page.mouse.move(from.x, from.y)
      await page.mouse.down()
      await page.mouse.move(to.x, to.y)
      await page.mouse.up()
    },
    type: (text) => page.keyboard.type(text),
    screenshot: () => page.screenshot({ encoding: 'base64' }),
    quit: () => browser.close(),
  }
}

/** WebKitGTK's own small browser, over WebDriver. It has no headless mode, so it gets a screen. */
export async function webkit(home: string): Promise<Driver> {
  const xvfb = program('xvfb', 'Xvfb')
  const webDriver = program('webkit2gtk-driver', 'WebKitWebDriver')
  const started: ChildProcess[] = []
  async function stop() {
    for (const child of started.toReversed()) if (child.kill()) await once(child, 'exit')
  }

  try {
    const size = `${WINDOW.width}x${WINDOW.height}x24`
    const screen = spawn(xvfb, ['-displayfd', '1', '-screen', '0', size, '-nolisten', 'tcp'], {
      stdio: ['ignore', 'pipe', 'ignore'],
    })
    started.push(screen)
    const signal = AbortSignal.timeout(START_TIMEOUT_MS)
    const [display] = await once(screen.stdout, 'data', { signal })

    const port = await choosePort()
    const env = {
      PATH: process.env.PATH,
      HOME: home,
      LANG: 'C.UTF-8',
      LANGUAGE: 'en_US',
      DISPLAY: `:${Number(display)}`,
      // There is no desktop to talk to, and no graphics card.
      DBUS_SESSION_BUS_ADDRESS: 'disabled:',
      NO_AT_BRIDGE: '1',
      WEBKIT_DISABLE_DMABUF_RENDERER: '1',
    }
    started.push(spawn(webDriver, [`--port=${port}`, '--host=127.0.0.1'], { env, stdio: 'ignore' }))
    const url = `http://127.0.0.1:${port}`
    await httpUtil.waitForServer(url, START_TIMEOUT_MS)

    const executor = new http.Executor(new http.HttpClient(url))
    const session = selenium.WebDriver.createSession(executor, new selenium.Capabilities())
    await session
      .manage()
      .window()
      .setRect({ x: 0, y: 0, ...WINDOW })
    const at = (point: Point) => ({ ...point, duration: 0 })
    return {
      goto: (url) => session.get(url),
      evaluate: (script, ...args) => session.executeScript(script, ...args),
      press: (from, to) =>
        session.actions().move(at(from)).press().move(at(to)).release().perform(),
      type: (text) =>
        session.actions().sendKeys(text.replaceAll('\n', selenium.Key.RETURN)).perform(),
      async screenshot() {
        // It waits for the next painting, and a still page has none.
        await session.executeScript('document.body.animate({ opacity: [0.99, 1] }, 3000)')
        return session.takeScreenshot()
      },
      quit: () => session.quit().finally(stop),
    }
  } catch (error) {
    await stop()
    throw error
  }
}
