import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@playwright/test'
import { parse } from 'acorn'
import { BUILT, filesIn } from '../web-build.ts'
import { lackingInScripts, lackingInStyles } from './features.ts'

const manual = readFileSync(join(import.meta.dirname, '../../docs/playing.md'), 'utf8')
const stated = (name: string) => Number(RegExp(`^\\| ${name} \\| ([\\d.]+) `, 'm').exec(manual)![1])
const OLDEST = {
  chrome: stated('Chrome'),
  firefox: stated('Firefox'),
  safari: stated('Safari'),
  safari_ios: stated('Safari'),
}

/** The code asks for each of these before it uses it, or Next supplies it. */
const OPTIONAL_IN_SCRIPTS = `
  .captureStackTrace() Error.captureStackTrace .checkVisibility() .createPolicy() trustedTypes
  window.trustedTypes .fromHex() .toHex() Uint8Array.fromHex .startViewTransition() .skipTransition()
  Intl.Segmenter URL.canParse .canParse() navigator.connection navigator.share navigator.userActivation
  navigator.wakeLock .addRoutes()`

/** Each of these is a refinement, or has a fall-back beside it. */
const OPTIONAL_IN_STYLES = `
  -webkit-tap-highlight-color :-webkit-inner-spin-button :dir :open :popover-open @page size @property
  cursor field-sizing font-family:ui-monospace font-family:ui-rounded lh overflow-anchor resize
  scrollbar-width text-decoration:dotted text-wrap writing-mode:sideways-lr`

/** A property that is optional is so with any value. */
function without(optional: string, features: string[]): string[] {
  const names = optional.trim().split(/\s+/)
  return features.filter((name) => !names.includes(name) && !names.includes(name.split(':')[0]!))
}

/** Languages share most files. Next's polyfills are only for browsers that are turned away. */
function built(names: RegExp): string[] {
  const paths = filesIn(BUILT, names).filter((path) => !/polyfills-\w+\.js$/.test(path))
  expect(paths).not.toEqual([])
  return [...new Set(paths.map((path) => readFileSync(path, 'utf8')))]
}

test('the built scripts need nothing that the oldest browsers lack', () => {
  expect(without(OPTIONAL_IN_SCRIPTS, lackingInScripts(built(/\.js$/), OLDEST))).toEqual([])
})

test('the built styles need nothing that the oldest browsers lack', () => {
  expect(without(OPTIONAL_IN_STYLES, lackingInStyles(built(/\.css$/).join(''), OLDEST))).toEqual([])
})

test('newer features are found', () => {
  const script = 'Object.groupBy(a); AbortSignal.any(b); c.isWellFormed(); requestIdleCallback(d)'
  expect(lackingInScripts([script], OLDEST)).toEqual(
    expect.arrayContaining([
      'Object.groupBy',
      'AbortSignal.any',
      '.isWellFormed()',
      'requestIdleCallback()',
    ]),
  )
  expect(() => lackingInScripts(['/[a--b]/v'], OLDEST)).toThrow('Invalid regular expression flag')
  const styles = 'a:has(b){color:light-dark(red,tan);&:hover{align-items:safe center}}'
  expect(lackingInStyles(styles, OLDEST)).toEqual(['&', ':has', 'align-items:safe', 'light-dark()'])
})

test('every page starts with a check in ES5, which passes from the stated versions on', () => {
  const checks = new Set(
    built(/\.html$/).map((html) => /<script.*?>(.*?)<\/script>/s.exec(html)![1]!),
  )
  expect(checks.size).toBe(1)
  const [check] = [...checks] as [string]
  parse(check, { ecmaVersion: 5 })

  const [, property, value] = /CSS\.supports\('(.*?)', '(.*?)'\)/.exec(check)!
  const lacks = (versions) => [
    ...lackingInScripts([check], versions),
    ...lackingInStyles(`a{${property}:${value}}`, versions),
  ]
  expect(lacks(OLDEST)).toEqual([])
  for (const [browser, version] of Object.entries(OLDEST)) {
    expect(lacks({ [browser]: version - 0.1 }), browser).not.toEqual([])
  }
})
