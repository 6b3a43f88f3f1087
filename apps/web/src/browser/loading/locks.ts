// The Web Locks and caches by which tabs tell each other, and the service worker, what they are using.

export const GAME_LOCK = 'ladders.game'

/** An empty cache, which is there from a change of language until that language's copy is in use. */
export const LANGUAGE_CHANGE = 'ladders.language'

/** The name of a cache, and of the lock that each open page of that release and language holds. */
export function copyName(build: string, language: string): string {
  return `ladders.copy.${language}.${build}`
}

export function isCopyName(name: string): boolean {
  return name.startsWith('ladders.copy.')
}
