import { normaliseCode } from '@ladders/protocol'

/** What the code of a game on a device begins with. No server's code has a vowel. */
export const DEVICE_PREFIX = 'DEVICE'

export function isDeviceCode(code: string): boolean {
  return code.startsWith(DEVICE_PREFIX)
}

/** The path of a game. Follow it with a plain link: the server maps it onto the exported page. */
export function gamePath(code: string): string {
  return `/g/${encodeURIComponent(code)}`
}

/** Where pupils join a class race, whose code is of one kind with a game's. */
export function racePath(code: string): string {
  return `/r/${encodeURIComponent(code)}`
}

/** A code in two halves, which is easier to read out. */
export function spacedCode(code: string): string {
  return `${code.slice(0, 4)} ${code.slice(4)}`
}

/** The token rides in the fragment, which browsers keep out of requests and so out of logs. */
export function seatPath(code: string, token: string): string {
  return `${gamePath(code)}#seat=${token}`
}

/** Shows the game just after its `rolls`th roll. */
export function turnPath(code: string, rolls: number): string {
  return `${gamePath(code)}?turn=${rolls}`
}

/** What a game's link names. */
export interface GameAddress {
  readonly code: string
  readonly token?: string
  readonly turn?: string
}

/** Reads the link or path of a game or a race, also from within a message, or a typed code. */
export function readAddress(text: string): GameAddress {
  const named = /\/[grt]\/((?:[\w-]|%20)*)/i.exec(text)?.[1] ?? text
  return {
    code: normaliseCode(named.replaceAll('%20', '')),
    token: /#seat=([\w-]+)/.exec(text)?.[1],
    turn: /[?&]turn=(\d+)/.exec(text)?.[1],
  }
}

/** The code in a game's link or path, or in what someone typed. */
export function codeIn(text: string): string {
  return readAddress(text).code
}

/** Whether an origin reaches nobody on another device. */
export function isThisComputer(origin: string): boolean {
  return ['localhost', '127.0.0.1', '[::1]'].includes(new URL(origin).hostname)
}
