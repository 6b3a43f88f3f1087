import { BOT_LEVELS, type BotLevel } from '@ladders/protocol'
import type { CreateInput } from '../src/games/inputs.ts'

/** A kind of game. With a bot in it, the second person only watches. */
export interface Kind extends Pick<CreateInput, 'board' | 'rules' | 'questions' | 'options'> {
  readonly bot?: BotLevel
}

const clock = { clockSeconds: 5 }
const noClock = { clockSeconds: null }
const sixes = { extraRoll: { on: 'six' }, capture: true } as const
const eitherDie = { dice: { count: 2, sides: 6 }, finish: 'pass', choose: 'die' } as const
const sumOrDifference = { ...eitherDie, choose: 'sumOrDifference', capture: true } as const
/** Bots take seconds over a turn, so their games are short. */
const small = {
  size: 24,
  jumps: [
    { from: 3, to: 9 },
    { from: 13, to: 10 },
  ],
}

const questions: Kind['questions'] = { arithmetic: { kind: 'times', tables: [6, 7] } }
const asking = { finish: 'pass', ask: 'rolls' } as const

/** Games take these by turns. */
export const KINDS: readonly Kind[] = [
  { rules: {}, options: noClock },
  { rules: {}, options: clock },
  { rules: sixes, options: noClock },
  { rules: sixes, options: clock },
  { rules: eitherDie, options: noClock },
  { rules: eitherDie, options: clock },
  { rules: sumOrDifference, options: noClock },
  { rules: { ...asking, dice: eitherDie.dice }, questions, options: clock },
  { rules: { ...eitherDie, ...asking }, questions, options: noClock },
  { bot: 'fair', board: { size: 8, jumps: [] }, rules: asking, questions, options: noClock },
  ...BOT_LEVELS.map((bot) => ({ bot, board: small, rules: eitherDie, options: noClock })),
]
