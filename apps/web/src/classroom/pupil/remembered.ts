// What a pupil's browser keeps. Guests on one device share their storage, so each record names its owner.
import { currentPerson, type Stored, stored } from '../../browser/stored.ts'

const REMEMBERED_RACES = 10
const UNSENT = 'race.unsent'
const NAME = 'race.name'

/** An answer that the server has not yet been seen to hold. */
export interface UnsentAnswer {
  readonly seatId: number
  /** The roll that it answers. */
  readonly number: number
  readonly given: string
}

/** A value for each of the last few races of whoever is signed in. */
function byRace<Value>(name: string): (code: string) => Stored<Value | null> {
  const all = stored<readonly { code: string; owner?: string; value: Value }[]>(name, [])
  const own = () => all.read().filter(({ owner }) => owner === currentPerson()?.id)
  return (code) => ({
    read: () => own().find((race) => race.code === code)?.value ?? null,
    write(value) {
      const added = value === null ? [] : [{ code, owner: currentPerson()?.id, value }]
      const others = own().filter((race) => race.code !== code)
      all.write([...added, ...others].slice(0, REMEMBERED_RACES))
    },
  })
}

export const unsentAnswerIn: (code: string) => Stored<UnsentAnswer | null> = byRace(UNSENT)

/** The name that the pupil knows themselves to have. */
export const knownNameIn: (code: string) => Stored<string | null> = byRace(NAME)

/** The race whose seat this tab knows to be its user's. In a new tab it may be the next child's turn. */
export const vouchedRace: Stored<string> = stored('race.vouched', '', 'tab')

/** Leaves nothing of a guest's races for the next person at this device. */
export function forgetRaces(): void {
  for (const name of [UNSENT, NAME]) stored(name, null).write(null)
  vouchedRace.write('')
}
