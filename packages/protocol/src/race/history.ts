// From what is stored of a race to the race itself.
import { countFaces, type History, UNPLAYED } from '../history.ts'
import type { RaceSettings } from './full-race.ts'
import type { RaceGame } from './race-game.ts'
import {
  afterDecision,
  afterTurn,
  NEW_RACER,
  type RaceDecisionRecord,
  type RaceTurnRecord,
} from './racer.ts'

/** What is stored of a race after some version, all as of one moment. */
export interface RaceHistory extends History {
  readonly settings: RaceSettings
  readonly turns: readonly RaceTurnRecord[]
  readonly decisions: readonly RaceDecisionRecord[]
}

/**
 * A race brought up to date by a history that reaches back to its version, or further. A seat whose
 * rows do not replay stays where it stood before them, and all other seats go on.
 */
export function applyRaceHistory(known: RaceGame | null, history: RaceHistory): RaceGame {
  const { head, body, settings, turns, decisions } = history
  const stored = { ...UNPLAYED, ...known!, ...head, ...body }
  const racers = stored.seats.map(({ id }) => known?.race.racers[id] ?? NEW_RACER)
  let { rolls = 0, answered = 0 } = known?.race ?? {}
  let { faceCounts } = stored
  const game = { ...stored, race: { settings, rolls, answered, racers } }
  const unseen = [...decisions, ...turns]
    .filter(({ version }) => version > (known?.version ?? 0))
    .sort((a, b) => a.version - b.version)
  for (const record of unseen) {
    const isDecision = 'kind' in record
    if (!isDecision) rolls = record.index + 1
    const racer = racers[record.seat]
    if (!racer || racer.damaged) continue
    const next = isDecision ? afterDecision(game, racer, record) : afterTurn(game, racer, record)
    racers[record.seat] = next ?? { ...racer, open: null, damaged: true }
    if (!next || isDecision) continue
    answered += next.answered - racer.answered
    faceCounts = countFaces(faceCounts, next.lastTurn!)
  }
  return { ...game, faceCounts, race: { settings, rolls, answered, racers } }
}
