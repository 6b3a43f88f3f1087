import {
  createGame,
  type Faces,
  jumpKind,
  playTurn,
  seededRandom,
  type Turn,
  unwrap,
} from '@ladders/engine'
import { type TurnContext, english as text } from '@ladders/text'
import chalk from 'chalk'
import { namesOf } from '../arguments.ts'
import { count } from '../numbers.ts'
import {
  describeSetting,
  freshSeed,
  loadSetting,
  requirePlayable,
  type SettingFlags,
} from '../setting.ts'
import { JUMP_COLOURS, note, plain, print, worded } from '../terminal.ts'

const MAX_ROLLS = 1_000_000

interface Flags extends SettingFlags {
  readonly players?: string[]
  readonly rolls?: Faces[]
  readonly seed?: string
  readonly detail?: boolean
}

export async function play(source: string, flags: Flags): Promise<void> {
  const setting = await loadSetting(source, flags)
  const { board, rules } = setting
  const { rolls: script, seed = freshSeed() } = flags
  const players = namesOf(flags.players ?? ['2'])
  const random = seededRandom(seed)
  // A `Game` checks the names. The referee alone then plays, since no past state need be kept.
  let { state } = unwrap(createGame({ board, rules, players, random }))
  if (!script) await requirePlayable(setting, players.length)

  const turns: Turn[] = []
  while (state.seat !== null && turns.length !== script?.length) {
    if (turns.length === MAX_ROLLS) {
      throw new Error(`The game had not ended after ${count(MAX_ROLLS, 'roll')}.`)
    }
    const faces = script?.[turns.length] ?? rules.dice.roll(random)
    const played = unwrap(playTurn(board, rules, state, faces))
    turns.push(played.turn)
    state = played.state
  }
  if (script && turns.length < script.length) {
    note(`The game ended on roll ${turns.length} of the ${script.length} given.`)
  }

  const json = {
    players,
    seed: script ? null : seed,
    turns: turns.map((turn) => ({
      player: players[turn.seat],
      ...(flags.detail ? turn : briefly(turn)),
    })),
    finishOrder: state.finishOrder.map((seat) => players[seat]),
    over: state.seat === null,
  }
  const names = players.map(plain)
  const places = state.finishOrder.map((seat) => names[seat]).join(', then ')
  print(flags, json, () => [
    ...describeSetting(setting),
    ...(script ? [] : [`Seed: ${plain(seed)}`]),
    '',
    ...describeTurns(turns, { board, rules: setting.house, names: players }),
    '',
    state.seat === null
      ? chalk.bold(`The game is over after ${count(turns.length, 'roll')}. Winner: ${places}.`)
      : `The rolls ran out before the game ended. ${names[state.seat]} is next.`,
  ])
}

function briefly({ faces, from, landed, to }: Turn): Partial<Turn> {
  return { faces, from, landed, to }
}

/** A line for each roll: its number, where the token went, and the sentences. */
function describeTurns(turns: readonly Turn[], context: TurnContext): string[] {
  const indexWidth = String(turns.length).length + 1
  const digits = String(context.board.size).length
  return turns.map((turn) => {
    const index = String(turn.index + 1).padStart(indexWidth)
    const move = `${String(turn.from).padStart(digits)} → ${String(turn.to).padEnd(digits)}`
    return `${chalk.dim(`${index}  ${move}`)}  ${colourOf(turn)(worded(text.turn(turn, context)))}`
  })
}

function colourOf({ place, jumps: [jump], captures }: Turn): (line: string) => string {
  if (place !== null) return chalk.bold
  if (captures.length > 0) return chalk.yellow
  return jump ? JUMP_COLOURS[jumpKind(jump)] : String
}
