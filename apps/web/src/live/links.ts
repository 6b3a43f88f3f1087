import { normaliseCode } from '@ladders/api/games'

/** The path of a game. Follow it with a plain link: the server maps it onto the exported page. */
export function gamePath(code: string): string {
  return `/g/${encodeURIComponent(code)}`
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

/** The code in a game's link or path, or in what someone typed. */
export function codeIn(text: string): string {
  const named = /\/g\/([^/?#]*)/i.exec(text)?.[1] ?? text
  return normaliseCode(named.replaceAll('%20', ''))
}
