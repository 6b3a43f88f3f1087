import type { ChangeKind, DecisionRecord, RefusedRequest } from '@ladders/protocol'

/** The changes that a race tells otherwise than a table. */
export const RACE_CHANGES: Partial<Record<ChangeKind, string>> = {
  created: 'The race was created.',
  started: 'The teacher started the race.',
  stopped: 'An admin stopped the race, or banned its teacher.',
}

/** `who` is the player that a change concerns. */
export function changeWords(kind: ChangeKind, who: string): string {
  const words: Record<ChangeKind, string> = {
    created: 'The game was created.',
    joined: `${who} joined.`,
    removed: `${who} was removed from the game.`,
    configured: 'The host changed the board, rules, questions, options or a bot’s level.',
    arranged: 'The host changed the order of play.',
    renamed: `${who} was given a new name.`,
    'token-chosen': `${who} chose another token.`,
    started: 'The host started the game, which froze its board and rules.',
    contributed: `${who} added randomness to the dice.`,
    began: 'Play began without the randomness of those who were late.',
    disconnected: `${who} was marked as disconnected.`,
    returned: `${who} came back.`,
    left: `${who} left.`,
    offered: `A link or code was made for taking over the seat of ${who}.`,
    claimed: `Another browser took over the seat of ${who}.`,
    transferred: `${who} signed in to an account.`,
    banned: `${who} was banned.`,
    erased: 'A player was erased, by an admin or at their own wish.',
    stopped: 'An admin stopped the game.',
    abandoned: 'The game was closed as abandoned.',
    expired: 'The lobby expired.',
    rematched: 'A rematch was created.',
    paused: 'The teacher paused the race.',
    resumed: 'The teacher resumed the race.',
    locked: 'The teacher locked the race.',
    unlocked: 'The teacher unlocked the race.',
    delayed: 'The race was given back the time of an outage.',
    ended: 'The race ended.',
    'names-erased': 'The pupils’ names and answers were erased.',
    'report-deleted': 'The teacher deleted the report, and with it the pupils’ names.',
  }
  return words[kind]
}

export function decisionWords(
  { kind, faces, step }: DecisionRecord,
  who: string,
  isOpen: boolean,
): string {
  if (kind === 'ask') {
    const did = step === undefined ? `rolled ${faces.join(' and ')}` : `picked ${step}`
    return `${who} ${did}. ${isOpen ? 'Its question has not been answered.' : 'That brings a question.'}`
  }
  const choice = isOpen ? 'No move has been picked.' : 'That offers a choice.'
  return `${who} rolled ${faces.join(' and ')}. ${choice}`
}

export function refusalWords({ request, code }: RefusedRequest, who: string): string {
  return `${who} was refused “${request}”: ${code.replaceAll('-', ' ')}.`
}
