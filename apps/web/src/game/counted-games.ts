// Which games this device shows in counting mode, and how far each count has come.
import type { GameInfo } from '@ladders/protocol'
import { useSyncExternalStore } from 'react'
import { onStoredChange, stored } from '../browser/stored.ts'

/** A moment of a roll's showing. */
export interface CountPlace {
  /** The roll's index. All before it have been shown. */
  readonly index: number
  /** Counts the roll's moments from 0, in which its dice tumble. */
  readonly at: number
}

export const FIRST_PLACE: CountPlace = { index: 0, at: 0 }

const MOST_GAMES = 50

/** The latest first. `null` is a game in which counting was turned off. */
const games = stored<[code: string, place: CountPlace | null][]>('counting', [], 'device')

type Game = Pick<GameInfo, 'code' | 'follows' | 'options'>

/** `null` if the game is not counted. A rematch is if the game before was, and none is against a clock. */
export function countPlaceOf({ code, follows, options }: Game): CountPlace | null {
  if (options.clockSeconds !== null) return null
  const places = new Map(games.read())
  if (places.has(code)) return places.get(code)!
  return follows && places.get(follows) ? FIRST_PLACE : null
}

/** How many rolls have been shown of each game that is counted, by its code. */
export function rollsCounted(): Map<string, number> {
  return new Map(games.read().flatMap(([code, place]) => (place ? [[code, place.index]] : [])))
}

/** Turns counting on, notes how far it has come, or with `null` turns it off. */
export function keepCountPlace(code: string, place: CountPlace | null): void {
  const others = games.read().filter(([other]) => other !== code)
  games.write([[code, place], ...others.slice(0, MOST_GAMES - 1)])
}

export function useIsCounted(game: Game): boolean {
  return useSyncExternalStore(onStoredChange, () => countPlaceOf(game) !== null)
}
