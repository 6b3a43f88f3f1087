import type { ReviewedChoice, SeatReview } from '@ladders/analysis'

/** A line in the account of a player's chance to win, in per cent. */
export interface Entry {
  readonly entry: 'start' | 'dice' | 'answers' | 'choices' | 'others' | 'result'
  readonly points: number
  readonly isChange: boolean
}

/** Rounded to a tenth. The dice take up what rounding leaves over, so that the lines add up. */
export function ledgerOf(account: NonNullable<SeatReview['account']>): Entry[] {
  const tenths = (chance: number) => Math.round(chance * 1000) || 0
  const start = tenths(account.start)
  const choices = tenths(account.byChoices)
  const others = tenths(account.byOthers)
  const result = tenths(account.result)
  const answers = tenths(account.byAnswers)
  const dice = result - start - answers - choices - others
  const lines = { start, dice, answers, choices, others, result }
  return (Object.keys(lines) as Entry['entry'][])
    .filter((entry) => entry !== 'answers' || answers !== 0)
    .map((entry) => ({
      entry,
      points: lines[entry] / 10,
      isChange: entry !== 'start' && entry !== 'result',
    }))
}

const MOST_FOR_A_SEAT = 3

/** Each seat's few costliest choices of its own, the costliest of all first. */
export function costliestOf(choices: readonly ReviewedChoice[]): ReviewedChoice[] {
  const listed: number[] = []
  return choices
    .filter(({ counted, cost }) => counted && cost > 0)
    .sort((one, other) => other.cost - one.cost)
    .filter(({ seat }) => {
      listed[seat] = (listed[seat] ?? 0) + 1
      return listed[seat] <= MOST_FOR_A_SEAT
    })
}
