import { cpus } from 'node:os'
import { chromium } from '@playwright/test'
import { chromiumOptions, HOME_NETWORK_HOST } from '../../e2e/chromium.ts'
import { Server } from '../../e2e/server.ts'
import { measureDevice } from './device.ts'
import { measureMotion } from './motion.ts'
import { measureWeight, TARGET_KB } from './weight.ts'

const server = await Server.launch()
try {
  const browser = await chromium.launch(chromiumOptions())
  try {
    // Browsers accept Brotli from loopback and over HTTPS, and only gzip over plain HTTP.
    const gzip = await measureWeight(browser, `http://${HOME_NETWORK_HOST}:${server.port}`)
    const brotli = await measureWeight(browser, server.url)
    const motion = await measureMotion(browser, server.url)
    const device = await measureDevice(browser, `http://${HOME_NETWORK_HOST}:${server.port}`)
    const machine = `${cpus().length} cores, ${process.arch}, Chromium ${browser.version()}`

    if (process.argv.includes('--json')) {
      console.log(JSON.stringify({ machine, scriptKb: { gzip, brotli }, ...motion, device }))
    } else {
      console.log(
        `${machine}\n\nKB of JavaScript before the first roll (target: under ${TARGET_KB})`,
      )
      console.table({ gzip, brotli })
      console.log('Milliseconds from a tap to the next paint, CPU slowed 4x (target: under 100)')
      console.table(motion.tapMs)
      console.log(
        'Frames while dice and tokens move on 400 squares, CPU slowed 4x (target: 60 a second)',
      )
      console.table({ animation: motion.frames })
      console.log('Games on the device: median milliseconds')
      console.table(device)
    }
  } finally {
    await browser.close()
  }
} finally {
  await server.dispose()
}
