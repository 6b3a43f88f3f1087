import { minutesForRolls } from '@ladders/analysis'

/** By decimal places. Making one is slow, and a chart formats hundreds of figures a frame. */
const formats: Intl.NumberFormat[] = []

export function figure(value: number, digits = 0): string {
  const places = { minimumFractionDigits: digits, maximumFractionDigits: digits }
  formats[digits] ??= new Intl.NumberFormat('en', places)
  return formats[digits].format(value)
}

export function percent(share: number, digits = 1): string {
  return `${figure(share * 100, digits)}%`
}

/** With a true minus sign, and none on a figure that rounds to nothing. */
export function signed(value: number, digits = 1): string {
  const size = figure(Math.abs(value), digits)
  return /[1-9]/.test(size) ? `${value < 0 ? '−' : '+'}${size}` : size
}

/** Such as `12 min`. A share of the rolls, `asked`, bring a question too. */
export function duration(rolls: number, { asked }: { readonly asked: number }): string {
  const minutes = minutesForRolls(rolls, rolls * asked)
  if (minutes < 0.95) return `${figure(minutes * 60)} s`
  if (minutes < 120) return `${figure(minutes)} min`
  return minutes < 48 * 60 ? `${figure(minutes / 60)} h` : `${figure(minutes / 1440)} days`
}

/** The first seat's chance, less an even share, in percentage points. */
export function edgeOf(wins: readonly number[]): string {
  return signed((wins[0]! - 1 / wins.length) * 100)
}
