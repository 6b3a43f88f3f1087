import type { BoardJson, HouseRules } from '@ladders/engine'
import { makeSetup, type Setup } from '@ladders/protocol/commands'
import { LRUCache } from 'lru-cache'

const known = new LRUCache<string, Setup>({ max: 200 })

/** As `makeSetup`. Most games are played on a few boards, so games in memory share them. */
export function sharedSetup(board: BoardJson, rules: HouseRules): Setup {
  const json = JSON.stringify([board, rules])
  const setup = known.get(json) ?? makeSetup(board, rules)
  known.set(json, setup)
  return setup
}
