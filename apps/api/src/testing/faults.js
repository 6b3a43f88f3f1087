// Loaded into a server with --import. It makes the system misbehave as the JSON file FAULTS says.
import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'

const { fsyncSync, writeSync, statfsSync } = fs
const { now } = Date

/** @returns {import('./process.ts').Faults} */
function faults() {
  return JSON.parse(fs.readFileSync(String(process.env.FAULTS), 'utf8'))
}

/** @param {string | undefined} code */
function failWith(code) {
  if (code) throw Object.assign(new Error(`${code}: injected`), { code })
}

Object.assign(fs, {
  /** @param {number} descriptor */
  fsyncSync(descriptor) {
    failWith(fs.fstatSync(descriptor).isDirectory() ? faults().syncFolder : faults().syncFile)
    fsyncSync(descriptor)
  },
  /** @param {Parameters<typeof writeSync>} given */
  writeSync(...given) {
    if (given[0] > 2) failWith(faults().write)
    return writeSync(...given)
  },
  /** @param {string} path */
  statfsSync(path) {
    const real = statfsSync(path)
    return { ...real, bavail: (faults().freeBytes ?? real.bavail * real.bsize) / real.bsize }
  },
})
syncBuiltinESMExports()

let shiftMs = faults().clockShiftMs ?? 0
setInterval(() => {
  shiftMs = faults().clockShiftMs ?? 0
}, 20).unref()
Date.now = () => now() + shiftMs
