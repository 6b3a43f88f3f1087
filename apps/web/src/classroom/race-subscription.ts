import { type FollowedRace, followRace } from '@ladders/client/race'
import { isUnderWay } from '@ladders/protocol'
import { applyRaceEvent, type RaceView } from '@ladders/protocol/race'
import { useMemo, useSyncExternalStore } from 'react'
import { CONNECTING, Connection, type ConnectionState } from '../api/connection.ts'
import type { Socket } from '../api/socket.ts'
import { useGameHold } from '../browser/loading/build.ts'

interface RaceSnapshot extends ConnectionState {
  /** `null` until the race has been read. */
  readonly view: RaceView | null
  /** The server's clock less this device's. */
  readonly clockSkew: number
  /** Sends a pupil's moves. Each socket has its own, which is good only while it is `live`. */
  readonly follower: FollowedRace | null
}

class RaceSubscription extends Connection<RaceSnapshot> {
  readonly #code: string

  constructor(code: string) {
    super({ ...CONNECTING, view: null, clockSkew: 0, follower: null })
    this.#code = code
  }

  protected follow(socket: Socket['api'], fail: (error?: unknown) => void): () => void {
    const follower = followRace(socket, this.#code, {
      onView: (view) => {
        const now = follower.now()
        // Folded in, so that a new socket does not have the board drawn again.
        const shown = applyRaceEvent(this.read().view, { type: 'view', view, now })
        this.setLive({ view: shown, clockSkew: now - Date.now(), follower })
      },
      onInterrupted: () => this.set({ live: false, unreachable: true }),
      onError: fail,
      onClose: fail,
    })
    return follower.stop
  }
}

/** A race as it stands for whoever is signed in, and how well this page is keeping up with it. */
export interface LiveRace extends RaceSnapshot {
  /** Tries again after a refusal. */
  readonly retry: () => void
}

/** Follows a race for as long as the component lives. */
export function useRace(code: string): LiveRace {
  const race = useMemo(() => new RaceSubscription(code), [code])
  const snapshot = useSyncExternalStore(race.subscribe, race.read, race.read)
  const { view, refusal } = snapshot
  useGameHold(!refusal && (!view || isUnderWay(view.status)))
  return { ...snapshot, retry: race.connect }
}
