import { jumpKind, type Turn } from '@ladders/engine'
import { type TurnContext, english as text } from '@ladders/text'
import chalk from 'chalk'
import { count } from '../numbers.ts'
import { JUMP_COLOURS, plain, worded } from '../terminal.ts'
import type { Table } from './table.ts'

/** A roll's number, where the token went, and the sentences. */
export function describeTurn(turn: Turn, context: TurnContext, indexWidth: number): string {
  const digits = String(context.board.size).length
  const index = String(turn.index + 1).padStart(indexWidth)
  const move = `${String(turn.from).padStart(digits)} → ${String(turn.to).padEnd(digits)}`
  return `${chalk.dim(`${index}  ${move}`)}  ${colourOf(turn)(worded(text.turn(turn, context)))}`
}

export function describeEnd({ state, seats }: Table): string {
  const places = state.finishOrder.map((seat) => plain(seats[seat]!.name)).join(', then ')
  return chalk.bold(`The game is over after ${count(state.rolls, 'roll')}. Winner: ${places}.`)
}

function colourOf({ place, jumps: [jump], captures }: Turn): (line: string) => string {
  if (place !== null) return chalk.bold
  if (captures.length > 0) return chalk.yellow
  return jump ? JUMP_COLOURS[jumpKind(jump)] : String
}
