import { resolve } from 'node:path'
import {
  type Analysis,
  analyzeInDetail,
  bestPlay,
  type DetailedAnalysis,
  gameLength,
  type LengthDistribution,
  minutesForRolls,
  analyze as solve,
  transitionMatrix,
  type Unplayable,
} from '@ladders/analysis'
import { type HouseRules, ok, type Result, refuse, unwrap } from '@ladders/engine'
import { english as text } from '@ladders/text'
import chalk from 'chalk'
import { lengthsAsCsv, matrixAsCsv, stepsAsCsv } from '../chain-files.ts'
import { describePlay } from '../decisions.ts'
import { drawHistogram } from '../histogram.ts'
import { count, decimal, duration, percent, some } from '../numbers.ts'
import { type Output, type OutputFlags, save } from '../output.ts'
import { writeRoll } from '../play/script.ts'
import {
  describeSetting,
  findFault,
  loadSetting,
  type Setting,
  type SettingFlags,
} from '../setting.ts'
import { heading, note, print, rows } from '../terminal.ts'

const PLAYING_TO_WIN = '  The chances are those of two who play to win, each watching the other.'

interface Flags extends SettingFlags, OutputFlags {
  readonly lengths?: Output<'csv'>
  readonly matrix?: Output<'csv'>
  readonly steps?: Output<'csv'>
  readonly players: number
  readonly from: number
  readonly detail?: boolean
}

export async function analyze(source: string, flags: Flags): Promise<void> {
  const setting = await loadSetting(source, flags)
  const { board, rules, house, accuracy } = setting
  const options = { from: flags.from, players: flags.players, accuracy }
  const detail = flags.detail ? unwrap(analyzeInDetail(board, rules, options)) : undefined
  const figures: Analysis = detail ?? unwrap(solve(board, rules, options))
  const trapped = (figures.trapSquares?.length ?? 0) > 0
  const fault = trapped && flags.from === 0 ? await findFault(setting, flags.players) : undefined
  const length = () => lengthOfGame(figures, setting, detail)
  await saveFiles(setting, length, flags)

  print(flags, { ...figures, ...(fault && { remedy: fault.remedy }) }, () => [
    ...describeSetting(setting),
    ...(trapped
      ? describeTraps(figures, fault)
      : [...describeGame(figures, length(), house), ...describeToken(figures, house)]),
    ...(detail ? describeJumps(detail, setting) : []),
  ])
}

async function saveFiles(
  setting: Setting,
  length: () => Result<LengthDistribution>,
  flags: Flags,
): Promise<void> {
  const { board, rules, accuracy } = setting
  const paths = [flags.lengths, flags.matrix, flags.steps].flatMap((out) =>
    out ? resolve(out.path) : [],
  )
  if (new Set(paths).size < paths.length) {
    throw new Error('The lengths, the matrix and the steps need a file each.')
  }
  if (flags.steps && !rules.choice)
    throw new Error('--steps needs a choice of steps: add --choose.')
  const options = { from: flags.from, accuracy }
  const matrix = flags.matrix && matrixAsCsv(unwrap(transitionMatrix(board, rules, options)))
  const best = flags.steps && unwrap(bestPlay(board, rules, options))
  if (flags.lengths) {
    const distribution = unwrap(length())
    await save(flags.lengths, lengthsAsCsv(distribution), flags)
    const games = `${distribution.simulated ? 'simulated ' : ''}games of ${count(flags.players, 'player')}`
    note(`Saved the lengths of ${games} as ${flags.lengths.path}.`)
  }
  if (flags.steps && best) {
    await save(flags.steps, stepsAsCsv(setting, best), flags)
    note(`Saved what each step is worth as ${flags.steps.path}.`)
  }
  if (!flags.matrix || !matrix) return
  await save(flags.matrix, matrix, flags)
  note(`Saved one token's transition matrix as ${flags.matrix.path}.`)
}

function describeTraps(figures: Analysis, fault: Unplayable | undefined): string[] {
  const isCause = fault?.code === 'trap' && fault.cause !== 'dead-end'
  return [
    '',
    fault ? text.fault(fault) : 'Some games never end, so there is no mean length.',
    heading(`One token${startOf(figures)}`),
    ...rows([
      isCause
        ? ['Caused by squares', chalk.red(some(fault.squares, 20))]
        : ['Trap squares', chalk.red(some(figures.trapSquares!, 20))],
      // With choices, the chance depends on the player.
      ...(figures.reasons.finishProbability?.code === 'trap'
        ? []
        : [['Chance to finish', shown(figures, 'finishProbability', percent)] as const]),
      ['Fewest rolls', describeShortest(figures)],
    ]),
  ]
}

/** The figures that the studio headlines, in its order, and then the rest about a whole game. */
function describeGame(
  figures: Analysis,
  length: Result<LengthDistribution>,
  house: HouseRules,
): string[] {
  const { players, simulated, winProbabilities } = figures
  const asked = (figures.expectedQuestions ?? 0) / (figures.expectedRolls ?? 1)
  const lasting = (key: 'median' | 'p99') => {
    if (!length.ok) return chalk.yellow(text.fault(length.error))
    const rolls = length.value[key]
    const about = length.value.simulated ? '≈ ' : ''
    return `${duration(minutesForRolls(rolls, rolls * asked))}, ${about}${count(rolls, 'roll')}`
  }
  const between = (interval: readonly number[] | undefined, write: (value: number) => string) =>
    interval ? chalk.dim(` (${interval.map((end) => write(end)).join(' to ')})`) : ''
  const wins = (winProbabilities ?? []).map((chance, seat): [string, string] => [
    `Seat ${seat + 1} wins`,
    percent(chance) + between(simulated?.winProbabilities[seat], percent),
  ])
  const { winProbabilities: noWins } = figures.reasons
  if (noWins) wins.push(['Who wins', chalk.yellow(text.fault(noWins))])
  const mean = shown(
    figures,
    'expectedGameRolls',
    (rolls) =>
      `${hundredths(rolls)}${between(simulated?.expectedGameRolls, hundredths)} on average`,
  )
  const method = simulated
    ? `, simulated: ${count(simulated.games, 'game')}, ${percent(simulated.confidence, 0)} intervals`
    : ''
  return [
    heading(
      `A game of ${count(players, 'player')}${startOf(figures)}${describePlay(house, figures.accuracy)}${method}`,
    ),
    ...rows([
      ['Typical game', lasting('median')],
      ['1 in 100 lasts', lasting('p99')],
      ['Fewest rolls', describeShortest(figures)],
      ...(players > 1 ? [...wins, ['Rolls to a winner', mean] as const] : []),
    ]),
    ...(house.choose && players === 2 && winProbabilities ? [chalk.dim(PLAYING_TO_WIN)] : []),
    ...(length.ok ? ['', ...drawHistogram(length.value.probabilities, length.value.p99)] : []),
  ]
}

/** All players' rolls, by the same solver as in the studio. */
function lengthOfGame(
  { from, players }: Analysis,
  { board, rules, accuracy }: Setting,
  detail: DetailedAnalysis | undefined,
): Result<LengthDistribution> {
  // Only the detailed analysis is exact for two players who capture.
  if (rules.playOn || !rules.capture || players !== 2)
    return gameLength(board, rules, { from, players, accuracy })
  const { tableLength, reasons } =
    detail ?? unwrap(analyzeInDetail(board, rules, { from, players, accuracy }))
  return tableLength ? ok(tableLength) : refuse(reasons.tableLength!)
}

function describeToken(figures: Analysis, house: HouseRules): string[] {
  const { expectedRolls, expectedTurns } = figures
  return [
    heading(`One token alone${startOf(figures)}${describePlay(house, figures.accuracy)}`),
    ...rows([
      ['Expected rolls', shown(figures, 'expectedRolls', hundredths)],
      ['Std deviation', shown(figures, 'stdDevRolls', hundredths)],
      ...(expectedTurns === expectedRolls
        ? []
        : [['Expected turns', shown(figures, 'expectedTurns', hundredths)] as const]),
      ...(house.ask
        ? [['Questions asked', shown(figures, 'expectedQuestions', hundredths)] as const]
        : []),
      ['Median', shown(figures, 'medianRolls', decimal)],
      ['99% finish within', shown(figures, 'p99Rolls', decimal)],
    ]),
  ]
}

function startOf({ from }: Analysis): string {
  return from === 0 ? '' : `, from square ${from}`
}

function hundredths(value: number): string {
  return decimal(value, 2)
}

function describeShortest(figures: Analysis): string {
  const rolls = figures.shortestGame?.map(writeRoll) ?? []
  return shown(
    figures,
    'fewestRolls',
    (fewest) => `${decimal(fewest)} for one player, by rolling ${some(rolls, 20)}`,
  )
}

function describeJumps({ jumps, reasons }: DetailedAnalysis, { board }: Setting): string[] {
  if (!jumps) return [heading('Jumps'), `  ${text.fault(reasons.jumps!)}`]
  const width = 'Ladder from  to  '.length + 2 * String(board.size).length
  const entries = jumps.map(({ from, hits, addedRolls, reason }): [string, string] => {
    const worth =
      addedRolls === null
        ? `no figure without it. ${text.fault(reason!)}`
        : `${addedRolls < 0 ? 'saves' : 'adds'} ${decimal(Math.abs(addedRolls), 2)} rolls`
    return [
      text.jump({ ...board.jumpAt(from)!, label: undefined }).padEnd(width),
      `taken ${decimal(hits, 2)} times, ${worth}`,
    ]
  })
  return entries.length > 0 ? [heading("Jumps, in one token's game"), ...rows(entries)] : []
}

type NumberKey = {
  [Key in keyof Analysis['reasons']]-?: Analysis[Key] extends number | null | undefined
    ? Key
    : never
}[keyof Analysis['reasons']]

/** A figure, or why there is none. */
function shown(figures: Analysis, key: NumberKey, write: (value: number) => string): string {
  const value = figures[key] ?? null
  return value === null
    ? chalk.yellow(text.fault(figures.reasons[key] ?? { message: 'No rolls can finish.' }))
    : write(value)
}
