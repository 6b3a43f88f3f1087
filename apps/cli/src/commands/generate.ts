import {
  type Generated,
  type GenerateOptions,
  generateBoard,
  minutesForRolls,
  questionsPerRoll,
} from '@ladders/analysis'
import { makeRules, type Rules, unwrap } from '@ladders/engine'
import { describePlay } from '../decisions.ts'
import { drawBoard } from '../grid.ts'
import { count, decimal, duration } from '../numbers.ts'
import { type Output, type OutputFlags, saveBoard } from '../output.ts'
import { loadRules } from '../rules.ts'
import { describeSetting, freshSeed, type SettingFlags } from '../setting.ts'
import { heading, plain, print, rows } from '../terminal.ts'

/** The longest game in a hundred, over the mean, from which the report says how to shorten it. */
const LONG_TAIL = 2.75
const LONG_TAIL_ADVICE =
  'Some games run far over the average. More squares, or a shorter game, would make that rarer.'

/** How far the average game may be from the minutes asked for. */
const LEEWAY = 0.1
const MOST_TRIES = 4
/** A first guess at the share of rolls that bring a question. */
const USUALLY_ASKED = { jumps: 0.2, rolls: 1 }

type Request = Omit<GenerateOptions, 'mean'> & { readonly rules: Rules }

interface Timed {
  readonly made: Generated
  readonly minutesARoll: number
}

interface Flags extends SettingFlags, OutputFlags {
  readonly mean?: [low: number, high: number]
  readonly minutes?: number
  readonly players?: number
  readonly maxP99?: number
  readonly size: number
  readonly columns?: number
  readonly snakes?: number
  readonly ladders?: number
  readonly seed?: string
  readonly out?: Output<'json' | 'csv'>
}

export async function generate(flags: Flags): Promise<void> {
  const { maxP99, size, columns, snakes, ladders, out, seed = freshSeed() } = flags
  const { mean, minutes, accuracy, players = mean ? 1 : 2 } = flags
  const house = await loadRules(flags)
  const rules = makeRules(house)
  const request = { players, maxP99, size, columns, snakes, ladders, seed, accuracy, rules }
  const { made, minutesARoll } = mean
    ? generateInRolls(request, mean)
    : generateInMinutes(request, minutes)
  const { board, meanRolls, p99Rolls, simulated } = made
  if (out !== undefined) await saveBoard(out, { board, house }, flags)

  const lasting = (rolls: number, places: number) =>
    `${duration(rolls * minutesARoll)}, ${decimal(rolls, places)} rolls`
  print(flags, { ...made, rules: house, players, seed }, () => [
    ...describeSetting({ board, house }),
    '',
    ...drawBoard(board),
    heading(
      `Games of ${count(players, 'player')}${describePlay(house, flags.accuracy)}${simulated ? ', simulated' : ''}`,
    ),
    ...rows([
      ['Average game', lasting(meanRolls, 2)],
      ['1 in 100 lasts', lasting(p99Rolls, 0)],
    ]),
    ...(p99Rolls > LONG_TAIL * meanRolls ? ['', LONG_TAIL_ADVICE] : []),
    '',
    out === undefined
      ? `To keep this board, run the same again with --seed ${plain(seed)} --out FILE.`
      : `Saved as ${plain(out.path)}, from seed ${plain(seed)}.`,
  ])
}

function generateInRolls(request: Request, mean: GenerateOptions['mean']): Timed {
  const made = unwrap(generateBoard({ ...request, mean }))
  const asked = unwrap(questionsPerRoll(made.board, request.rules, { accuracy: request.accuracy }))
  return { made, minutesARoll: minutesForRolls(1, asked) }
}

/** How often a board asks questions is known only once it is made, so each try corrects the next. */
function generateInMinutes(request: Request, minutes: number | undefined): Timed {
  if (!minutes) throw new Error('Say how long games should be: --mean 25..45, or --minutes 15.')
  let minutesARoll = minutesForRolls(1, request.rules.ask ? USUALLY_ASKED[request.rules.ask] : 0)
  for (let tries = 1; ; tries++) {
    const rolls = minutes / minutesARoll
    const leeway = LEEWAY / tries
    const timed = generateInRolls(request, [rolls * (1 - leeway), rolls * (1 + leeway)])
    minutesARoll = timed.minutesARoll
    const miss = Math.abs((timed.made.meanRolls * minutesARoll) / minutes - 1)
    if (miss <= LEEWAY || tries === MOST_TRIES) return timed
  }
}
