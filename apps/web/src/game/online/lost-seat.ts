import type { Departure, GameView } from '@ladders/protocol'
import { useEffect, useState } from 'react'
import { stored } from '../../browser/stored.ts'

interface KnownSeats {
  readonly code: string
  readonly seatIds: readonly number[]
  /** The version of the last loss that the person has been told of. */
  readonly told: number
}

const REMEMBERED_GAMES = 30

/** The device's, since whoever is banned or erased comes back as someone else. Newest first. */
const knownSeats = stored<readonly KnownSeats[]>('seats', [], 'device')

/** How this browser last lost a seat against its will, until the person has taken that in. */
export function useLostSeat(view: GameView | null): [Departure | undefined, () => void] {
  const [told, setTold] = useState(0)
  const { code = '', seats, departures } = view ?? {}

  useEffect(() => {
    const known = knownSeatsIn(code).seatIds
    const fresh = seats?.filter(({ id, mine }) => mine && !known.includes(id)) ?? []
    if (fresh.length > 0) note(code, { seatIds: [...known, ...fresh.map(({ id }) => id)] })
  }, [code, seats])

  const lost = departures?.findLast(({ reason, mine, seatId, version }) => {
    const before = knownSeatsIn(code)
    if (reason === 'left' || version <= Math.max(told, before.told)) return false
    return mine || (['banned', 'erased'].includes(reason) && before.seatIds.includes(seatId))
  })

  function dismiss(): void {
    // A seat that is gone for good must not bring later news of whoever holds it next.
    const seatIds = seats!.filter(({ mine }) => mine).map(({ id }) => id)
    note(code, { told: lost!.version, seatIds })
    setTold(lost!.version)
  }

  return [lost, dismiss]
}

function knownSeatsIn(code: string): KnownSeats {
  return knownSeats.read().find((game) => game.code === code) ?? { code, seatIds: [], told: 0 }
}

function note(code: string, change: Partial<KnownSeats>): void {
  const others = knownSeats.read().filter((game) => game.code !== code)
  knownSeats.write([{ ...knownSeatsIn(code), ...change }, ...others].slice(0, REMEMBERED_GAMES))
}
