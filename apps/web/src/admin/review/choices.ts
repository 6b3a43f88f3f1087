import type { Evidence, StoredRoll } from '@ladders/api/admin'
import type { DecisionRecord } from '@ladders/protocol'
import type { Fault } from './numbering.ts'

/** The roll that waits on a choice, or did when the game was cut short. */
export function openRollOf({ game, decisions }: Evidence): DecisionRecord | undefined {
  return decisions.find(({ index }) => index === game.rolls)
}

/** A roll is stored before its choice, and the turn must be played with that same roll. */
export function choiceFaults({ game, rolls, decisions }: Evidence): Fault[] {
  const opened = new Map(decisions.map((decision) => [decision.index, decision]))
  const stray = decisions.find(({ index }) => index < 0 || index > game.rolls)
  const faults: Fault[] = stray
    ? [{ words: `A choice is stored for a roll numbered ${stray.index + 1}, which was not made.` }]
    : []
  for (const [at, stored] of rolls.entries()) {
    const fault = faultOf(stored, opened.get(stored.index), rolls[at - 1]?.version ?? 0)
    const roll = stored.index + 1
    if (fault) return [...faults, { words: `Roll ${roll} ${fault}.`, roll }]
  }
  return faults
}

function faultOf(
  { faces, by, version, step, chosenBy }: StoredRoll,
  opened: DecisionRecord | undefined,
  versionBefore: number,
): string | null {
  const parts = [opened, step, chosenBy].filter((part) => part !== undefined).length
  if (parts === 0) return null
  if (!opened || parts < 3) return 'has only part of the record of its choice'
  if (`${opened.faces}` !== `${faces}`) {
    return `fell as ${opened.faces.join(' + ')} before its choice, but was played as ${faces.join(' + ')}`
  }
  if (opened.by !== by) return `was made by the ${opened.by}, but is recorded as the ${by}’s`
  return opened.version > versionBefore && opened.version < version
    ? null
    : 'is out of order with its choice'
}
