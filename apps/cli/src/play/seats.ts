import { InvalidArgumentError } from 'commander'
import { list, namesOf } from '../arguments.ts'

const BOT_NAMES = { easy: 'Easy bot', fair: 'Fair bot', perfect: 'Perfect bot' }

export type BotLevel = keyof typeof BOT_NAMES

/** A player, and what makes their choices. `best` is best play for one token. */
export interface Seat {
  readonly name: string
  readonly chooser: BotLevel | 'best' | 'person'
}

export interface SeatFlags {
  readonly players?: string[]
  readonly bots?: BotLevel[]
  readonly byHand?: boolean
  readonly alone?: boolean
}

export function parseBots(text: string): BotLevel[] {
  const levels = list(text.toLowerCase())
  if (levels.every((level) => Object.hasOwn(BOT_NAMES, level))) return levels as BotLevel[]
  throw new InvalidArgumentError(
    'It must be easy, fair or perfect for each bot, such as easy,fair.',
  )
}

/** The players, and then the bots. A lone player by hand gets a fair bot, unless `alone` is set. */
export function seatsOf({ players, bots, byHand, alone }: SeatFlags): Seat[] {
  const chooser = byHand ? 'person' : 'best'
  if (alone) {
    if (players) throw new Error('--alone plays one token, so it takes no --players.')
    return [{ name: 'Player 1', chooser }]
  }
  const given = players ?? [byHand ? '1' : bots ? `${Math.max(0, 2 - bots.length)}` : '2']
  const isAlone = byHand && given.length === 1 && !(Number(given[0]) > 1)
  const levels = bots ?? (isAlone ? ['fair' as const] : [])
  const names = namesOf(given, levels.length)

  const seats: Seat[] = names.map((name) => ({ name, chooser }))
  for (const level of levels) {
    let name = BOT_NAMES[level]
    for (let n = 2; seats.some((seat) => seat.name === name); n++) name = `${BOT_NAMES[level]} ${n}`
    seats.push({ name, chooser: level })
  }
  return seats
}
