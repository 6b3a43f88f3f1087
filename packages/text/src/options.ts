import { jumpKind, type Option, rollOf } from '@ladders/engine'
import type { Messages } from './generated/game.ts'
import type { TurnContext } from './turns.ts'
import { isolate, type Wording } from './wording.ts'

/** One option of a choice, as a label. Each message adds a clause to the `move` so far. */
export function describeOption(
  { say }: Wording<Messages>,
  option: Option,
  { board, names }: TurnContext,
): string {
  const { from, landed, to, blocked, jumps, captures, place } = option
  const step = Math.abs(option.step)
  let move: string
  if (option.bounce !== null) move = say('option.bounces', { step, to: landed })
  else if (landed === from) move = say('option.stays', { step, blocked: blocked ?? 'no' })
  else move = say(option.step < 0 ? 'option.movesBack' : 'option.moves', { step, to: landed })

  for (const jump of jumps) move = say('option.jump', { move, kind: jumpKind(jump), to: jump.to })
  const square = jumps.at(-1)?.to ?? landed
  if (to !== square) move = say('option.sent', { move, to })
  if (captures.length > 0) {
    const captured = captures.map((seat) => isolate(names[seat] ?? say('seat', { seat: seat + 1 })))
    move = say('option.captures', { move, names: captured })
  }

  const effect = option.effect === null ? undefined : board.effectAt(square)
  const outcome = effect?.apply(square, rollOf(option.faces).total)
  let end: string | undefined
  if (place !== null) end = place === 1 ? 'win' : 'finish'
  else if (outcome?.missTurns) end = 'miss'
  else if (outcome?.rollAgain && option.extraRoll) end = 'rollAgain'
  if (end) move = say('option.ends', { move, end })
  return option.asks ? say('option.asks', { move }) : move
}
