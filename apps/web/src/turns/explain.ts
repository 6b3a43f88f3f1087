import { type Board, type HouseRules, type Jump, rollOf, type Turn } from '@ladders/engine'
import { listOf, ordinal, streakWords } from '../rules/words.ts'

/** What it takes to put a turn into words. */
export interface TurnContext {
  readonly board: Board
  readonly rules: HouseRules
  /** By seat. */
  readonly names: readonly string[]
}

/** A turn in words: who rolled what, then a sentence for each thing that followed. */
export interface Explanation {
  readonly roll: string
  readonly outcome: readonly string[]
}

/** Keeps a right-to-left name from reordering the sentence around it. */
export function isolate(text: string): string {
  return /^[\x20-\x7e]*$/.test(text) ? text : `\u2068${text}\u2069`
}

export function explainTurn(turn: Turn, context: TurnContext): Explanation {
  const name = (seat: number) => isolate(context.names[seat] ?? `Seat ${seat + 1}`)
  const { faces, captures, place } = turn
  const total = faces.length > 1 ? ` = ${rollOf(faces).total}` : ''
  const outcome = [
    explainMove(turn, context),
    ...turn.jumps.map(explainJump),
    captures.length > 0 && `Bumps ${listOf(captures.map(name), 'and')} back to the start!`,
    turn.effect === 'skipTurn' && 'This square costs a turn.',
    turn.extraRoll && explainExtraRoll(turn, context.rules),
    ...turn.missed.map((seat) => `${name(seat)} misses a turn.`),
    place === 1 && `${name(turn.seat)} wins!`,
    place !== null && place > 1 && `${name(turn.seat)} finishes ${ordinal(place)}!`,
  ]
  return {
    roll: `${name(turn.seat)} rolled ${faces.join(' + ')}${total}.`,
    outcome: outcome.filter((sentence) => sentence !== false),
  }
}

/** The whole explanation as one line. */
export function turnText(turn: Turn, context: TurnContext): string {
  const { roll, outcome } = explainTurn(turn, context)
  return [roll, ...outcome].join(' ')
}

function explainMove(turn: Turn, { board, rules }: TurnContext): string {
  const { from, landed, to } = turn
  if (turn.forfeit) {
    const fate = to === from ? 'it does not count' : `back to ${squareWords(to)}`
    return `${capitalised(streakWords(rules.extraRoll!, rules.dice.count))}: ${fate}.`
  }
  if (turn.blocked === 'entry') return `Needs ${listOf(rules.enterOn!, 'or')} to start.`
  if (turn.blocked === 'overshoot') {
    return from < board.goal
      ? `Too many: needs exactly ${board.goal - from}.`
      : 'Too many: that would run off the board.'
  }
  if (turn.bounce !== null) return `Too many: bounces back to ${squareWords(landed)}.`
  const passed = from < board.goal && landed > board.goal
  return `Moves ${passed ? 'past the goal ' : ''}to ${landed}.`
}

function explainJump({ from, to, look, label }: Jump): string {
  const named = label ? ` “${isolate(label)}”` : ''
  if (look === 'portal') return `Through the portal${named} to ${to}!`
  return to > from ? `Up the ladder${named} to ${to}!` : `Down the snake${named} to ${to}.`
}

function explainExtraRoll({ effect }: Turn, { extraRoll, dice }: HouseRules): string {
  if (effect === 'rollAgain') return 'Lucky square: roll again!'
  if (extraRoll?.on === 'doubles') return 'Doubles: roll again!'
  return `A ${dice.count > 1 ? 'total of six' : 'six'}: roll again!`
}

function squareWords(square: number): string {
  return square === 0 ? 'the start' : String(square)
}

function capitalised(text: string): string {
  return text[0]!.toUpperCase() + text.slice(1)
}
