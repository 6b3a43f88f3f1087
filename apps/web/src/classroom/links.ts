import { racePath } from '../game/links.ts'

export { racePath }

/** The teacher's page of a race. */
export function projectorPath(code: string): string {
  return `/t/${encodeURIComponent(code)}`
}

/** Moves a pupil's seat to the device that opens it. A fragment stays out of requests and logs. */
export function movePath(code: string, token: string): string {
  return `${racePath(code)}#move=${token}`
}

/** The token in a `movePath`. An empty one is still to be typed. */
export function moveTokenIn(address: string): string | undefined {
  return /#move=(\w*)/.exec(address)?.[1]
}
