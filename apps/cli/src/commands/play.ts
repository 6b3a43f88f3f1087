import {
  createGame,
  type Faces,
  playTurn,
  seededRandom,
  startState,
  type Turn,
  unwrap,
} from '@ladders/engine'
import chalk from 'chalk'
import { count } from '../numbers.ts'
import { freshSeed } from '../seed.ts'
import { describeSetting, loadSetting, requirePlayable, type SettingFlags } from '../setting.ts'
import { note, plain, print } from '../terminal.ts'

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
    ...describeTurns(turns, names),
    '',
    state.seat === null
      ? chalk.bold(`The game is over after ${count(turns.length, 'roll')}. Winner: ${places}.`)
      : `The rolls ran out before the game ended. ${names[state.seat]} is next.`,
  ])
}

function briefly({ faces, from, landed, to }: Turn): Partial<Turn> {
  return { faces, from, landed, to }
}

function namesOf(given: string[]): string[] {
  if (given.length > 1 || !/^\d+$/.test(given[0]!)) return given
  const { squares } = unwrap(startState(Number(given[0])))
  return squares.map((_, seat) => `Player ${seat + 1}`)
}

function describeTurns(turns: readonly Turn[], names: readonly string[]): string[] {
  const nameWidth = Math.max(...names.map((name) => name.length))
  const indexWidth = String(turns.length).length + 1
  return turns.map((turn) => {
    const index = chalk.dim(String(turn.index + 1).padStart(indexWidth))
    const name = names[turn.seat]!.padEnd(nameWidth)
    return `${index}  ${name}  rolls ${turn.faces.join('+')}: ${describeTurn(turn, names)}`
  })
}

function describeTurn(turn: Turn, names: readonly string[]): string {
  const jumps = turn.jumps.map(({ from, to, label }) => {
    const named = label ? ` (${plain(label)})` : ''
    return to > from ? chalk.green(`ladder to ${to}${named}`) : chalk.red(`snake to ${to}${named}`)
  })
  return [
    describeMove(turn),
    ...jumps,
    ...turn.captures.map((seat) => chalk.yellow(`captures ${names[seat]}`)),
    turn.effect === 'skipTurn' && 'will miss a turn',
    turn.extraRoll && 'rolls again',
    turn.place !== null && chalk.bold(turn.place === 1 ? 'wins' : `takes place ${turn.place}`),
    ...turn.missed.map((seat) => `${names[seat]} misses a turn`),
  ]
    .filter(Boolean)
    .join(', ')
}

function describeMove({ from, landed, to, bounce, blocked, forfeit }: Turn): string {
  if (forfeit) return `one too many in a row, ${to === from ? 'stays on' : 'back to'} ${to}`
  if (blocked === 'entry') return 'cannot start yet'
  if (blocked === 'overshoot') return `too far, stays on ${from}`
  return bounce === null ? `${from} → ${landed}` : `${from} → ${bounce}, bounces to ${landed}`
}
