// The Web Locks by which tabs tell each other, and the service worker, what they are using.

export const GAME_LOCK = 'ladders.game'

/** The name of a cache, and of the lock that each open page of that release and language holds. */
export function copyName(build: string, language: string): string {
  return `ladders.copy.${language}.${build}`
}

export function isCopyName(name: string): boolean {
  return name.startsWith('ladders.copy.')
}
