import { generateBoard, minutesForRolls, rollsForMinutes } from '@ladders/analysis'
import { makeRules, unwrap } from '@ladders/engine'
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
  const { players = flags.mean ? 1 : 2, mean = meanFor(flags.minutes) } = flags
  const house = await loadRules(flags)
  const options = { mean, players, maxP99, size, columns, snakes, ladders, seed }
  const made = unwrap(
    generateBoard({ ...options, accuracy: flags.accuracy, rules: makeRules(house) }),
  )
  const { board, meanRolls, p99Rolls, simulated } = made
  if (out !== undefined) await saveBoard(out, { board, house }, flags)

  const lasting = (rolls: number, places: number) =>
    `${duration(minutesForRolls(rolls))}, ${decimal(rolls, places)} rolls`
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

/** Within a tenth of the time asked for. */
function meanFor(minutes: number | undefined): [low: number, high: number] {
  if (!minutes) throw new Error('Say how long games should be: --mean 25..45, or --minutes 15.')
  const rolls = rollsForMinutes(minutes)
  return [(rolls * 9) / 10, (rolls * 11) / 10]
}
