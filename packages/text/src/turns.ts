import { type Board, type HouseRules, jumpKind, rollOf, type Turn } from '@ladders/engine'
import type { Messages } from './generated/game.ts'
import { picksNumber, triggerOf } from './rules.ts'
import { isolate, type Wording } from './wording.ts'

/** What it takes to put a turn into words. */
export interface TurnContext {
  readonly board: Board
  /** Without them, as under strategies of your own, a sentence says what happened but not why. */
  readonly rules?: HouseRules | undefined
  /** By seat. */
  readonly names: readonly string[]
}

/** A turn in words: who rolled what, then a sentence for each thing that followed. */
export interface TurnParts {
  readonly roll: string
  readonly outcome: readonly string[]
}

type Say = Wording<Messages>['say']

export function describeTurn(
  wording: Wording<Messages>,
  turn: Turn,
  context: TurnContext,
): TurnParts {
  const nameOf = (seat: number) =>
    isolate(context.names[seat] ?? wording.say('seat', { seat: seat + 1 }))
  const name = nameOf(turn.seat)
  // English seldom repeats the name, but any wording of a turn may.
  const say = ((key: 'turn.wins', params?: object) => wording.say(key, { name, ...params })) as Say
  const { faces, step, captures, place } = turn
  const { total } = rollOf(faces)
  let roll = say('turn.rolled', { name, total })
  if (faces.length > 1) {
    roll = picksNumber(context.rules)
      ? say('turn.rolledEach', { name, faces })
      : say('turn.rolledSeveral', { name, total, faces: faces.map(wording.number).join(' + ') })
  }
  const effect = describeEffect(wording, turn, context.board, name)

  const outcome = [
    step !== undefined &&
      step > 0 &&
      context.rules?.choose !== 'direction' &&
      say('turn.picks', { step }),
    ...describeAnsweredMove(say, turn, context),
    ...turn.jumps.map((jump) => {
      const { to, label } = jump
      return label
        ? say(`turn.${jumpKind(jump)}Labelled`, { to, label: isolate(label) })
        : say(`turn.${jumpKind(jump)}`, { to })
    }),
    ...effect.sentences,
    captures.length > 0 && say('turn.captures', { names: captures.map(nameOf) }),
    turn.extraRoll &&
      !effect.rollsAgain &&
      say('turn.rollsAgain', { on: triggerOf(context.rules) }),
    ...turn.missed.map((seat) => say('turn.misses', { name: nameOf(seat) })),
    place === 1 && say('turn.wins', { name }),
    place !== null && place > 1 && say('turn.finishes', { name, place }),
  ]
  return {
    roll,
    outcome: outcome.filter((sentence): sentence is string => Boolean(sentence)),
  }
}

/** A question at a jump is told after the landing, and any other before the move. */
function describeAnsweredMove(say: Say, turn: Turn, context: TurnContext): string[] {
  if (turn.right === undefined) return [describeMove(say, turn, context)]
  const right = `${turn.right}`
  const answer = say('turn.answers', { right })
  if (turn.forfeit) return [answer, say('turn.stays')]
  const move = describeMove(say, turn, context)
  const jump = context.board.jumpAt(turn.landed)
  if (!jump || context.rules?.ask === 'rolls') return [answer, move]
  if (turn.jumps.length > 0) return [move, answer]
  return [move, answer, say('turn.skipsJump', { right, kind: jumpKind(jump) })]
}

function describeMove(say: Say, turn: Turn, { board: { goal }, rules }: TurnContext): string {
  const { from, landed, to } = turn
  if (turn.forfeit) {
    const limit = rules?.extraRoll?.limit
    if (!limit) return to === from ? say('turn.lost') : say('turn.lostAndSent', { to })
    const streak = { limit, on: triggerOf(rules) }
    return to === from
      ? say('turn.streakLost', streak)
      : say('turn.streakSendsBack', { ...streak, to })
  }
  if (turn.blocked === 'entry') {
    const totals = rules?.enterOn
    return totals ? say('turn.needsEntry', { totals }) : say('turn.cannotStart')
  }
  if (turn.blocked === 'overshoot') {
    return from < goal ? say('turn.needsExactly', { needed: goal - from }) : say('turn.offBoard')
  }
  if (turn.bounce !== null) return say('turn.bounces', { to: landed })
  if (landed === from) return say('turn.stays')
  if (landed < from && turn.step !== undefined) return say('turn.movesBack', { to: landed })
  return say(from < goal && landed > goal ? 'turn.movesPastGoal' : 'turn.moves', { to: landed })
}

/** An effect with no message of its own is told by what it did, so any effect has words. */
function describeEffect(
  { say, find }: Wording<Messages>,
  turn: Turn,
  board: Board,
  name: string,
): { sentences: readonly (string | false)[]; rollsAgain: boolean } {
  const { to } = turn
  const square = turn.jumps.at(-1)?.to ?? turn.landed
  const effect = turn.effect === null ? undefined : board.effectAt(square)
  if (!effect) return { sentences: [], rollsAgain: false }

  const { missTurns = 0, rollAgain } = effect.apply(square, rollOf(turn.faces).total)
  const rollsAgain = turn.extraRoll && rollAgain === true
  const params = { name, square, to, turns: missTurns }
  const own = find(`effect.${effect.name}.turn`, params)
  const sentences = [
    to !== square && say('effect.other.turn', params),
    missTurns > 0 && turn.place === null && say('turn.squareCosts', params),
    rollsAgain && find('turn.squareRollsAgain', params)!,
  ]
  return { sentences: own === undefined ? sentences : [own], rollsAgain }
}
