import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { afterAll, expect } from 'vitest'

export const BIN = join(import.meta.dirname, '../bin/ladders.js')
export const VECTORS = join(import.meta.dirname, '../../../vectors')

/** Less than a test has, so that a command that hangs is ended, and shows how far it got. */
const PATIENCE_MS = 50_000

const folder = mkdtempSync(join(tmpdir(), 'ladders-cli-'))
afterAll(() => rmSync(folder, { recursive: true }))

export function pathOf(name: string) {
  return join(folder, name)
}

export function fileOf(name: string, content: unknown) {
  writeFileSync(pathOf(name), typeof content === 'string' ? content : JSON.stringify(content))
  return pathOf(name)
}

export function vectors(name: string) {
  return JSON.parse(readFileSync(join(VECTORS, name), 'utf8'))
}

/** Runs the built command. A string of arguments is split at its spaces. */
export async function ladders(args: string | string[], input: unknown = '') {
  const words = typeof args === 'string' ? args.split(' ') : args
  const env = { ...process.env, FORCE_COLOR: undefined }
  const child = spawn(process.execPath, [BIN, ...words], { env, cwd: folder, timeout: PATIENCE_MS })
  // The command need not read all of its input.
  child.stdin.on('error', () => {})
  child.stdin.end(typeof input === 'string' ? input : JSON.stringify(input))
  const [out, err, [code, signal]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ])
  expect(signal, `"${words.join(' ')}" did not exit. It had printed:\n${out}${err}`).toBeNull()
  expect(err).not.toMatch(/^\s+at /m)
  return { out, err, code }
}

export async function json(args: string, input?: unknown) {
  const { out, err, code } = await ladders(`${args} --json`, input)
  expect(code, err).toBe(0)
  return JSON.parse(out)
}

/** The message of a command that must fail and print nothing else. */
export async function refusal(args: string | string[], input?: unknown) {
  const { out, err, code } = await ladders(args, input)
  expect({ out, failed: code > 0 }).toEqual({ out: '', failed: true })
  return err
}
