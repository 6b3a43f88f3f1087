import { type Browser, chromium, type Page } from '@playwright/test'
import { chromiumOptions } from '../../e2e/chromium.ts'
import { ScriptedClass } from '../../e2e/classroom/scripted.ts'
import { Server } from '../../e2e/server.ts'
import { type Frames, framesOf } from '../web/frames.ts'
import { button } from '../web/phone.ts'

const PUPILS = 100
/** A pupil moves about once in `thinkMs`: as in the server's benchmark, and then without a rest. */
const RUNS = [
  { width: 1024, height: 768, thinkMs: 4000 },
  { width: 1920, height: 1080, thinkMs: 4000 },
  { width: 1920, height: 1080, thinkMs: 800 },
]

const WARM_UP_MS = 5000
const RECORDING_MS = 15_000

interface Recording extends Frames {
  /** Tokens on their way in the average frame. */
  readonly moving: number
}

/** The projector's frames while a full class races, by the size of its screen and the pupils' pace. */
export interface ProjectorResult {
  readonly browser: string
  readonly tokens: number
  readonly screens: Readonly<Record<string, Recording>>
}

/** A teacher makes a race in the browser, and the most pupils that it holds answer every sum rightly. */
export async function measureProjector(): Promise<ProjectorResult> {
  const server = await Server.launch()
  const pupils = new ScriptedClass()
  let browser: Browser | undefined
  try {
    browser = await chromium.launch(chromiumOptions())
    const page = await browser.newPage({ baseURL: server.url, serviceWorkers: 'block' })
    await page.goto('/teach')
    await page
      .getByRole('radiogroup', { name: 'Minutes' })
      .getByRole('radio', { name: '20' })
      .click()
    await button(page, 'Create the race').click()
    await page.waitForURL('/t/*')
    const names = Array.from({ length: PUPILS }, (_, index) => `Pupil ${index + 1}`)
    await pupils.join(server.url, page.url().split('/').at(-1)!, names)
    await button(page, 'Start').click()

    const screens: Record<string, Recording> = {}
    for (const { thinkMs, ...screen } of RUNS) {
      await page.setViewportSize(screen)
      pupils.play(solve, thinkMs)
      await page.waitForTimeout(WARM_UP_MS)
      screens[`${screen.width}x${screen.height}, a move every ${thinkMs / 1000} s`] =
        await record(page)
      await pupils.stop()
      // Those who are still thinking see that they were stopped.
      await page.waitForTimeout(thinkMs)
    }

    const tokens = await page.locator('[data-seat]').count()
    return { browser: `Chromium ${browser.version()}`, tokens, screens }
  } finally {
    await pupils.close()
    await browser?.close()
    await server.dispose()
  }
}

export function describeProjector({ browser, tokens, screens }: ProjectorResult): string {
  const lines = Object.entries(screens).map(
    ([screen, { perSecond, droppedPercent, p99Ms, moving }]) =>
      `  ${screen}: ${perSecond} a second, ${droppedPercent}% dropped, p99 ${p99Ms} ms, ${moving} tokens moving at once`,
  )
  const title = `The projector's frames with ${tokens} tokens, in ${browser} (target: 60 a second)`
  return [title, ...lines].join('\n')
}

/** A built-in sum, such as "12 + 5 = ?". */
function solve(question: string): string {
  const [first, , second] = question.split(' ')
  return `${Number(first) + Number(second)}`
}

async function record(page: Page): Promise<Recording> {
  const { gaps, moving } = await page.evaluate(async (ms) => {
    const gaps: number[] = []
    let moving = 0
    const began = await new Promise(requestAnimationFrame)
    for (let before = began; before < began + ms; ) {
      const now = await new Promise(requestAnimationFrame)
      gaps.push(now - before)
      moving += document.querySelectorAll('[data-moving]').length
      before = now
    }
    return { gaps, moving }
  }, RECORDING_MS)
  return { ...framesOf(gaps), moving: Math.round(moving / gaps.length) }
}
