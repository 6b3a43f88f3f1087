import type { Evidence, StoredRoll } from '@ladders/api/admin'
import type { DecisionRecord } from '@ladders/protocol'
import type { Fault } from './numbering.ts'

/** The roll that waits on a choice or an answer, or did when the game was cut short. */
export function openRollOf({ game, decisions }: Evidence): DecisionRecord | undefined {
  return decisions.findLast(({ index }) => index === game.rolls)
}

/** What a roll waited on, as a noun. */
export function decisionName({ kind }: Pick<DecisionRecord, 'kind'>): string {
  return kind === 'ask' ? 'question' : 'choice'
}

/** A roll is stored before its choice and its question, and the turn must be played with that same roll. */
export function decisionFaults({ game, rolls, decisions }: Evidence): Fault[] {
  const opened = new Map(decisions.map((one) => [`${one.index} ${decisionName(one)}`, one]))
  const stray = decisions.find(({ index }) => index < 0 || index > game.rolls)
  const faults: Fault[] = stray
    ? [
        {
          words: `A ${decisionName(stray)} is stored for a roll numbered ${stray.index + 1}, which was not made.`,
        },
      ]
    : []
  for (const [at, stored] of rolls.entries()) {
    const { index } = stored
    const [choice, question] = ['choice', 'question'].map((name) => opened.get(`${index} ${name}`))
    const fault = recordFault(stored, { choice, question }, rolls[at - 1]?.version ?? 0)
    if (fault) return [...faults, { words: `Roll ${index + 1} ${fault}.`, roll: index + 1 }]
  }
  return faults
}

/** What a roll waited on before it was played. */
export interface Waits {
  readonly choice?: DecisionRecord | undefined
  readonly question?: DecisionRecord | undefined
}

/** How a roll differs from what was stored while it waited, as words that follow its name. */
export function recordFault(
  stored: StoredRoll,
  { choice, question }: Waits,
  versionBefore: number,
): string | null {
  const { step, chosenBy, right, answeredBy } = stored
  return (
    faultOf(stored, 'choice', choice, [step, chosenBy], versionBefore) ??
    faultOf(stored, 'question', question, [right, answeredBy], choice?.version ?? versionBefore) ??
    (question && (question.step !== step || question.chosenBy !== chosenBy)
      ? 'was played with another pick than the one that it was asked about'
      : null)
  )
}

function faultOf(
  { faces, by, version }: StoredRoll,
  name: string,
  opened: DecisionRecord | undefined,
  outcome: readonly [unknown, unknown],
  versionBefore: number,
): string | null {
  const parts = [opened, ...outcome].filter((part) => part !== undefined).length
  if (parts === 0) return null
  if (!opened || parts < 3) return `has only part of the record of its ${name}`
  if (`${opened.faces}` !== `${faces}`) {
    return `fell as ${opened.faces.join(' + ')} before its ${name}, but was played as ${faces.join(' + ')}`
  }
  if (opened.by !== by) return `was made by the ${opened.by}, but is recorded as the ${by}’s`
  return opened.version > versionBefore && opened.version < version
    ? null
    : `is out of order with its ${name}`
}
