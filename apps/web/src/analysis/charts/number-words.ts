import { minutesForRolls } from '@ladders/analysis'
import { figuresText } from '../../language/figures-text.ts'
import { figure, leftToRight } from '../../language/formats.ts'

const { say } = figuresText

/** With a true minus sign, and none on a figure that rounds to nothing. */
export function signed(value: number, digits = 1): string {
  const size = figure(Math.abs(value), digits)
  return /[1-9]/.test(size) ? leftToRight(`${value < 0 ? '−' : '+'}${size}`) : size
}

/** Such as `12 min`. A share of the rolls, `asked`, bring a question too. */
export function duration(rolls: number, { asked }: { readonly asked: number }): string {
  const minutes = minutesForRolls(rolls, rolls * asked)
  if (minutes < 0.95) return say('duration.seconds', { count: Math.round(minutes * 60) })
  if (minutes < 120) return say('duration.minutes', { count: Math.round(minutes) })
  if (minutes < 48 * 60) return say('duration.hours', { count: Math.round(minutes / 60) })
  return say('duration.days', { count: Math.round(minutes / 1440) })
}

/** The first seat's chance, less an even share, in percentage points. */
export function edgeOf(wins: readonly number[]): string {
  return signed((wins[0]! - 1 / wins.length) * 100)
}
