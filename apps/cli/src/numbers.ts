/** Such as `1,234.57`. Written by hand, since the first use of `Intl` costs more than a solve. */
export function decimal(value: number, places: number = 0): string {
  if (Math.abs(value) >= 1e15) return value.toExponential(4)
  return value.toFixed(places).replace(/^\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','))
}

/** Never rounds a chance to all or nothing unless it is. */
export function percent(share: number, places: number = 2): string {
  const least = 10 ** -places
  if (share > 0 && share * 100 < least) return `<${least.toFixed(places)}%`
  if (share < 1 && share * 100 > 100 - least) return `>${(100 - least).toFixed(places)}%`
  return `${(share * 100).toFixed(places)}%`
}

/** Such as `1 roll` or `2,000 rolls`. */
export function count(amount: number, noun: string): string {
  return `${decimal(amount)} ${noun}${amount === 1 ? '' : 's'}`
}

/** Such as `40 seconds` or `12 minutes`, in the same units as the studio. */
export function duration(minutes: number): string {
  if (minutes < 0.95) return count(Math.round(minutes * 60), 'second')
  if (minutes < 120) return count(Math.round(minutes), 'minute')
  return minutes < 48 * 60
    ? count(Math.round(minutes / 60), 'hour')
    : count(Math.round(minutes / 1440), 'day')
}

/** The first so many items, and how many are left out. */
export function some(items: readonly (string | number)[], most: number): string {
  const shown = items.slice(0, most).join(', ')
  return items.length > most ? `${shown} and ${decimal(items.length - most)} more` : shown
}
