import { cpus } from 'node:os'
import { type Browser, chromium, type Page } from '@playwright/test'
import { chromiumOptions } from '../../e2e/chromium.ts'
import { Server } from '../../e2e/server.ts'
import { hundred, scattered } from './boards.ts'
import { measureDrawing, measureReading } from './files.ts'
import { measureDrag, measureSimulation, type Scene } from './in-browser.ts'

const fourHundred = scattered(400, 60, 80)
const capture = { capture: true }

const SIMULATED: Record<string, Scene> = {
  '100 squares, 2 players': { board: hundred, players: 2 },
  '100 squares, 6 players': { board: hundred, players: 6 },
  '400 squares, 2 players': { board: fourHundred, players: 2 },
}

const DRAGGED: Record<string, Scene> = {
  ...SIMULATED,
  '100 squares, 2 players, capture': { board: hundred, players: 2, rules: capture },
  '400 squares, 2 players, capture': { board: fourHundred, players: 2, rules: capture },
}

async function measureEach(
  browser: Browser,
  scenes: Record<string, Scene>,
  measure: (page: Page, scene: Scene) => Promise<object>,
): Promise<Record<string, object>> {
  const rows: Record<string, object> = {}
  for (const [name, scene] of Object.entries(scenes)) {
    const page = await browser.newPage({
      serviceWorkers: 'block',
      baseURL: server.url,
      viewport: { width: 1366, height: 820 },
    })
    rows[name] = await measure(page, scene)
    await page.close()
  }
  return rows
}

const reading = await measureReading()
const drawing = await measureDrawing()
const server = await Server.launch()
try {
  const browser = await chromium.launch(chromiumOptions())
  try {
    const dragging = await measureEach(browser, DRAGGED, measureDrag)
    const simulating = await measureEach(browser, SIMULATED, measureSimulation)
    const machine = `${cpus().length} cores, ${process.arch}, Chromium ${browser.version()}`
    if (process.argv.includes('--json')) {
      console.log(JSON.stringify({ machine, reading, drawing, dragging, simulating }))
    } else {
      console.log(`${machine}\n\nMilliseconds to read a board file`)
      console.table(reading)
      console.log('Milliseconds to draw a board')
      console.table(drawing)
      console.log('Milliseconds from a drag entering a square to the frame that shows it')
      console.table(dragging)
      console.log('Ten million games in the browser')
      console.table(simulating)
    }
  } finally {
    await browser.close()
  }
} finally {
  await server.dispose()
}
