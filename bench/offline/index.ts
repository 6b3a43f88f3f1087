import { cpus } from 'node:os'
import { parseArgs } from 'node:util'
import { type Browser, chromium, type Page } from '@playwright/test'
import { chromiumOptions } from '../../e2e/chromium.ts'
import { Server } from '../../e2e/server.ts'
import { standingIn } from '../../e2e/stand-in.ts'
import { button, openPhone, rollButton } from '../web/phone.ts'
import { slowLine } from './slow-line.ts'

/** Lighthouse's "slow 4G". */
const LINE = { kilobits: 1600, roundTripMs: 150 }

/** A tap before the copying begins, and one in the thick of it. */
const TAP_AFTER_MS = [0, 4500]

const { values } = parseArgs({
  options: { json: { type: 'boolean' }, runs: { type: 'string', default: '3' } },
})

const botButton = (page: Page) => button(page, 'Play a bot Game of luck')
const readySign = (page: Page) =>
  page.getByText('Ready to play offline').waitFor({ timeout: 120_000 })

async function median(measure: () => Promise<number>): Promise<number> {
  const times: number[] = []
  while (times.length < Number(values.runs)) times.push(await measure())
  return Math.round(times.sort((a, b) => a - b)[times.length >> 1]!)
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now()
  await work()
  return performance.now() - began
}

async function tapToFirstRoll(page: Page): Promise<number> {
  await botButton(page).tap({ trial: true })
  return timed(async () => {
    await botButton(page).tap()
    await rollButton(page).waitFor()
  })
}

/** Runs `visit` on the home page of a new phone, on a line of its own. */
async function onSlowLine<Value>(
  browser: Browser,
  port: number,
  workers: 'allow' | 'block',
  visit: (page: Page, bytes: () => number) => Promise<Value>,
): Promise<Value> {
  const line = await slowLine(port, LINE)
  const page = await openPhone(browser, line.url, workers)
  try {
    await page.goto('/')
    return await visit(page, line.bytes)
  } finally {
    await page.context().close()
    line.close()
  }
}

async function measureFirstVisit(browser: Browser, port: number) {
  const firstRollMs: Record<string, Record<string, number>> = {}
  for (const ms of TAP_AFTER_MS) {
    const measure = (workers: 'allow' | 'block') =>
      median(() =>
        onSlowLine(browser, port, workers, async (page) => {
          await page.waitForTimeout(ms)
          return tapToFirstRoll(page)
        }),
      )
    firstRollMs[`tap after ${ms} ms`] = {
      noWorker: await measure('block'),
      worker: await measure('allow'),
    }
  }
  const copy = await onSlowLine(browser, port, 'allow', async (page, bytes) => ({
    readyAfterMs: Math.round(await timed(() => readySign(page))),
    sentKb: Math.round(bytes() / 1000),
    storedKb: Math.round((await page.evaluate(() => navigator.storage.estimate())).usage! / 1000),
    firstRollOnceReadyMs: Math.round(await tapToFirstRoll(page)),
  }))
  return { firstRollMs, copy }
}

/** It stops the server. */
async function measureOpening(browser: Browser, server: Server) {
  const page = await openPhone(browser, server.url, 'allow')
  await page.goto('/')
  await readySign(page)
  const openMs: Record<string, { home: number; firstRoll: number }> = {}
  const open = async () => {
    await page.goto('/')
    await botButton(page).tap({ trial: true })
  }
  const measure = (name: string) => async () => {
    openMs[name] = {
      home: await median(() => timed(open)),
      firstRoll: await median(() => open().then(() => tapToFirstRoll(page))),
    }
  }
  await measure('server up')()
  await server.kill()
  await measure('server stopped')()
  await standingIn(server.port, (_, response) => response.writeHead(502).end(), measure('502'))
  await standingIn(server.port, () => undefined, measure('no answer'))
  return openMs
}

const server = await Server.launch()
try {
  const browser = await chromium.launch(chromiumOptions())
  try {
    const { firstRollMs, copy } = await measureFirstVisit(browser, server.port)
    const openMs = await measureOpening(browser, server)
    const machine = `${cpus().length} cores, ${process.arch}, Chromium ${browser.version()}`
    if (values.json) console.log(JSON.stringify({ machine, firstRollMs, copy, openMs }))
    else {
      console.log(
        `${machine}\n\nA first visit on a slow line: ms from "Play a bot" to the first roll`,
      )
      console.table(firstRollMs)
      console.table({ copy })
      console.log(
        'From the copy: ms to open the home page, and from "Play a bot" to the first roll',
      )
      console.table(openMs)
    }
  } finally {
    await browser.close()
  }
} finally {
  await server.dispose()
}
