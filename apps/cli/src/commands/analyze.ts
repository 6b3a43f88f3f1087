import {
  type Analysis,
  analyzeInDetail,
  type DetailedAnalysis,
  gameLength,
  minutesForRolls,
  analyze as solve,
} from '@ladders/analysis'
import { unwrap } from '@ladders/engine'
import chalk from 'chalk'
import { drawHistogram } from '../histogram.ts'
import { count, decimal, percent, some } from '../numbers.ts'
import {
  describeSetting,
  findFault,
  loadSetting,
  type Setting,
  type SettingFlags,
} from '../setting.ts'
import { heading, print, rows } from '../terminal.ts'

/** A histogram is a nicety, so it gets less work than a figure does. */
const HISTOGRAM_BUDGET = 200_000_000

interface Flags extends SettingFlags {
  readonly players: number
  readonly from: number
  readonly detail?: boolean
}

export async function analyze(source: string, flags: Flags): Promise<void> {
  const setting = await loadSetting(source, flags)
  const { board, rules } = setting
  const options = { from: flags.from, players: flags.players }
  const detail = flags.detail ? unwrap(analyzeInDetail(board, rules, options)) : undefined
  const figures: Analysis = detail ?? unwrap(solve(board, rules, options))
  const trapped = (figures.trapSquares?.length ?? 0) > 0
  const fault = trapped && flags.from === 0 ? await findFault(setting, flags.players) : undefined

  print(flags, { ...figures, ...(fault && { remedy: fault.remedy }) }, () => [
    ...describeSetting(setting),
    heading(flags.from === 0 ? 'One token' : `One token, from square ${flags.from}`),
    ...(trapped ? describeTraps(figures, fault?.message) : describeGames(figures, setting)),
    ...(detail ? describeJumps(detail) : []),
  ])
}

function describeTraps(figures: Analysis, explanation: string | undefined): string[] {
  const lines = rows([
    ['Trap squares', chalk.red(some(figures.trapSquares!, 20))],
    ['Chance to finish', shown(figures, 'finishProbability', percent)],
    ['Fewest rolls', describeShortest(figures)],
  ])
  return [...lines, '', explanation ?? 'Some games never end, so there is no mean length.']
}

function describeGames(figures: Analysis, { board, rules }: Setting): string[] {
  const { from, players, expectedRolls, expectedTurns } = figures
  const hundredths = (value: number) => decimal(value, 2)
  const lines = rows([
    ['Expected rolls', shown(figures, 'expectedRolls', hundredths)],
    ['Std deviation', shown(figures, 'stdDevRolls', hundredths)],
    ...(expectedTurns === expectedRolls
      ? []
      : [['Expected turns', shown(figures, 'expectedTurns', hundredths)] as const]),
    ['Median', shown(figures, 'medianRolls', decimal)],
    ['99% finish within', shown(figures, 'p99Rolls', decimal)],
    ['Fewest rolls', describeShortest(figures)],
  ])
  const length =
    figures.p99Rolls === null
      ? null
      : gameLength(board, rules, { from, players: 1, budget: HISTOGRAM_BUDGET })
  if (length?.ok) lines.push('', ...drawHistogram(length.value.probabilities, length.value.p99))
  return players > 1 ? [...lines, ...describeTable(figures)] : lines
}

function describeTable(figures: Analysis): string[] {
  const { players, simulated, winProbabilities } = figures
  const between = (interval: readonly number[] | undefined, write: (value: number) => string) =>
    interval ? chalk.dim(` (${interval.map((end) => write(end)).join(' to ')})`) : ''
  const rolls = shown(figures, 'expectedGameRolls', (mean) => {
    const interval = between(simulated?.expectedGameRolls, (end) => decimal(end, 2))
    const minutes = Math.max(1, Math.round(minutesForRolls(mean)))
    return `${decimal(mean, 2)}${interval}, about ${count(minutes, 'minute')}`
  })
  const wins = (winProbabilities ?? []).map((chance, seat): [string, string] => [
    `Seat ${seat + 1} wins`,
    percent(chance) + between(simulated?.winProbabilities[seat], percent),
  ])
  const method = simulated
    ? `, simulated: ${count(simulated.games, 'game')}, ${percent(simulated.confidence, 0)} intervals`
    : ''
  return [heading(`${players} players${method}`), ...rows([['Rolls to a winner', rolls], ...wins])]
}

function describeShortest(figures: Analysis): string {
  const rolls = figures.shortestGame?.map(({ faces }) => faces.join('+')) ?? []
  return shown(
    figures,
    'fewestRolls',
    (fewest) => `${decimal(fewest)}, by rolling ${some(rolls, 20)}`,
  )
}

function describeJumps({ jumps, reasons }: DetailedAnalysis): string[] {
  if (!jumps) return [heading('Jumps'), `  ${reasons.jumps?.message}`]
  const entries = jumps.map(({ from, to, hits, addedRolls, reason }): [string, string] => {
    const worth =
      addedRolls === null
        ? `no figure without it. ${reason?.message}`
        : `${addedRolls < 0 ? 'saves' : 'adds'} ${decimal(Math.abs(addedRolls), 2)} rolls`
    return [
      `${to > from ? 'Ladder' : 'Snake'} ${from}→${to} `,
      `taken ${decimal(hits, 2)} times, ${worth}`,
    ]
  })
  return entries.length > 0 ? [heading("Jumps, in one token's game"), ...rows(entries)] : []
}

type NumberKey = {
  [Key in keyof Analysis['reasons']]-?: Analysis[Key] extends number | null ? Key : never
}[keyof Analysis['reasons']]

/** A figure, or why there is none. */
function shown(figures: Analysis, key: NumberKey, write: (value: number) => string): string {
  const value = figures[key]
  return value === null
    ? chalk.yellow(figures.reasons[key]?.message ?? 'No rolls can finish.')
    : write(value)
}
