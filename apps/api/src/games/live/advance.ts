import { playTurn, startState, unwrap } from '@ladders/engine'
import type { History } from '../store/history-reads.ts'
import { countFaces, type Table } from '../table.ts'

/** A table brought up to date by a history that reaches back to its version, or further. */
export function advance(known: Table | null, { head, body, turns }: History): Table {
  const { setup, seats, departures, commitment, secret } = body ?? known!
  const started = head.startedAt !== null
  let state = known?.state ?? (started ? unwrap(startState(seats.length)) : null)
  let lastTurn = known?.lastTurn
  let faceCounts = known?.faceCounts ?? []
  for (const { version, faces } of turns) {
    if (known && version <= known.version) continue
    const played = playTurn(setup.board, setup.rules, state!, faces)
    // Only altered rows do not replay. The game must still open, for its check to name the row.
    if (!played.ok) break
    state = played.value.state
    lastTurn = played.value.turn
    faceCounts = countFaces(faceCounts, lastTurn)
  }
  return { ...head, setup, seats, departures, commitment, secret, state, lastTurn, faceCounts }
}
