import type { Play, Simulation } from '@ladders/analysis'
import { simulateOnThreads } from '@ladders/analysis/node'
import { english as text } from '@ladders/text'
import chalk from 'chalk'
import { describePlay } from '../decisions.ts'
import { drawHistogram } from '../histogram.ts'
import { count, decimal, percent } from '../numbers.ts'
import { writeRoll } from '../play/script.ts'
import { withProgress } from '../progress.ts'
import {
  describeSetting,
  freshSeed,
  loadSetting,
  requirePlayable,
  type SettingFlags,
} from '../setting.ts'
import { heading, plain, print, rows } from '../terminal.ts'

interface Flags extends SettingFlags {
  readonly games: number
  readonly players: number
  readonly from: number
  readonly seed?: string
  readonly threads?: number
  readonly maxRolls?: number
  readonly longest?: boolean
  readonly play?: string
}

const NOT_TO_WIN =
  'Best play takes the fewest turns. The chances from `ladders analyze` are for playing to win.'

export async function simulate(source: string, flags: Flags): Promise<void> {
  const setting = await loadSetting(source, flags)
  const { games, players, from, threads, maxRolls, seed = freshSeed() } = flags
  if (flags.play !== undefined && !setting.rules.choice) {
    throw new Error('--play says how to choose, and these rules offer no choice. Add --choose.')
  }
  // The simulator refuses a way that it does not know.
  const ways = flags.play?.split(',').map((way) => way.trim() as Play)
  const play = ways?.length === 1 ? ways[0] : ways
  const options = {
    games,
    players,
    from,
    threads,
    maxRolls,
    seed,
    play,
    accuracy: setting.accuracy,
  }
  const result = await withProgress((onProgress) =>
    simulateOnThreads(setting.board, setting.rules, { ...options, onProgress }),
  )
  if (!result.ok) {
    const { code } = result.error
    const message = text.fault(result.error)
    // This says the same, and adds a remedy.
    if ((code === 'trap' || code === 'endless-capture') && from === 0) {
      await requirePlayable(setting, players)
      if (setting.rules.choice)
        throw new Error(`${message} Other choices would finish; --play sets how players choose.`)
    }
    throw new Error(code === 'game-too-long' ? `${message} --max-rolls sets the limit.` : message)
  }

  const simulation = result.value
  const { longestGame, longestDecisions } = simulation
  const rolls = () =>
    longestGame.map((faces, at) => writeRoll({ faces, ...longestDecisions?.[at] })).join(',')
  const seats = players === 1 ? '--alone' : `--players ${players}`
  const start = from === 0 ? '' : ` --from ${from}`
  print(flags, simulation, () => [
    ...describeSetting(setting),
    ...describe(
      simulation,
      describePlay({ ...setting.house, choose: undefined }, setting.accuracy),
    ),
    ...(flags.longest
      ? [heading(`The longest game, for play ${seats}${start} --rolls`), rolls()]
      : []),
  ])
}

function describe(simulation: Simulation, answers: string): string[] {
  const { games, players, seed, meanRolls, meanInterval, stdDevRolls, wins } = simulation
  const { play, meanQuestions } = simulation
  const alike = new Set(play).size === 1
  const way = play && alike ? `, ${play[0]} play` : ''
  const margin = meanInterval && meanInterval[1] - meanRolls
  const places = margin ? Math.min(6, Math.max(0, 1 - Math.floor(Math.log10(margin)))) : 2
  const interval =
    margin === null ? '' : ` ± ${decimal(margin, places)} ${chalk.dim('(95% confidence)')}`
  const seats = wins.map((won, seat): [string, string] => [
    `Seat ${seat + 1} wins`,
    `${percent(won / games)}${play && !alike ? ` by ${play[seat]} play` : ''} ${chalk.dim(`(${count(won, 'game')})`)}`,
  ])
  return [
    heading(
      `${count(games, 'game')} of ${count(players, 'player')}${way}${answers}, seed ${plain(seed)}`,
    ),
    ...rows([
      ['Mean rolls', decimal(meanRolls, places) + interval],
      ['Std deviation', stdDevRolls === null ? 'none for one game' : decimal(stdDevRolls, 2)],
      ['Shortest', decimal(simulation.shortest)],
      ['Median', decimal(simulation.medianRolls)],
      ['90% end within', decimal(simulation.p90Rolls)],
      ['99% end within', decimal(simulation.p99Rolls)],
      ['Longest', decimal(simulation.longest)],
      ['Total rolls', decimal(simulation.totalRolls)],
      ...(meanQuestions === undefined
        ? []
        : [['Mean questions', decimal(meanQuestions, 2)] as [string, string]]),
      ...(players > 1 ? seats : []),
    ]),
    ...(players === 2 && play?.includes('best') ? [chalk.dim(NOT_TO_WIN)] : []),
    '',
    ...drawHistogram(simulation.histogram, simulation.p99Rolls),
  ]
}
