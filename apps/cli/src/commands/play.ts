import type { DecidedRoll, Turn } from '@ladders/engine'
import { describeEnd, describeTurn } from '../play/report.ts'
import { type SeatFlags, seatsOf } from '../play/seats.ts'
import { type Start, Table } from '../play/table.ts'
import {
  describeSetting,
  freshSeed,
  loadSetting,
  requirePlayable,
  type SettingFlags,
} from '../setting.ts'
import { note, plain, print } from '../terminal.ts'

interface Flags extends SettingFlags, SeatFlags, Start {
  readonly rolls?: DecidedRoll[]
  readonly seed?: string
  readonly detail?: boolean
}

export async function play(source: string, flags: Flags): Promise<void> {
  const { rolls: script, seed = freshSeed(), byHand = false } = flags
  if (byHand && (source === '-' || flags.rules === '-')) {
    throw new Error(
      'With --by-hand the moves come from standard input, so the board and the rules cannot.',
    )
  }
  if (flags.from !== 0 && (!script || byHand)) {
    throw new Error('--from replays a game: it needs --rolls, and no --by-hand.')
  }
  const setting = await loadSetting(source, flags)
  const table = new Table(setting, seatsOf(flags), seed, flags)
  if (script) followScript(table, script, byHand)
  if (script && !byHand) return report(table, flags, null)

  await requirePlayable(setting, table.seats.length)
  // This loads analysis, which a scripted game does without.
  const { createBots } = await import('../play/bots.ts')
  const bots = createBots(setting, table.seats, seed)
  if (byHand) return (await import('../play/by-hand.ts')).playByHand(table, bots)
  while (table.state.seat !== null) {
    if (table.state.decision) table.decide(bots.decide(table.state))
    else table.roll()
  }
  report(table, flags, seed)
}

function followScript(table: Table, script: readonly DecidedRoll[], goesOn: boolean): void {
  for (const [index, roll] of script.entries()) {
    if (table.state.seat === null) {
      note(`The game ended on roll ${index} of the ${script.length} given.`)
      return
    }
    table.follow(roll, goesOn && index === script.length - 1)
  }
}

function report(table: Table, flags: Flags, seed: string | null): void {
  const { setting, state, turns, context } = table
  const players = context.names
  const json = {
    players,
    seed,
    turns: turns.map((turn) => ({
      player: players[turn.seat],
      ...(flags.detail ? turn : briefly(turn)),
    })),
    finishOrder: state.finishOrder.map((seat) => players[seat]),
    over: state.seat === null,
  }
  const indexWidth = String(turns.length).length + 1
  print(flags, json, () => [
    ...describeSetting(setting),
    ...(seed === null ? [] : [`Seed: ${plain(seed)}`]),
    '',
    ...turns.map((turn) => describeTurn(turn, context, indexWidth)),
    '',
    state.seat === null
      ? describeEnd(table)
      : `The rolls ran out before the game ended. ${plain(players[state.seat]!)} is next.`,
  ])
}

function briefly({ faces, step, right, from, landed, to }: Turn): object {
  return { faces, step, right, from, landed, to }
}
