/** The spans that the charts can cover. */
export const RANGES = [
  { value: 'day', label: '24 hours', periods: 24, unit: 'hour' },
  { value: 'month', label: '30 days', periods: 30, unit: 'day' },
  { value: 'quarter', label: '90 days', periods: 90, unit: 'day' },
  { value: 'year', label: 'A year', periods: 52, unit: 'week' },
] as const

export type Range = (typeof RANGES)[number]

/** When each of the latest hours, days or weeks began, by this device's clock and time zone. */
export function startsOf({ periods, unit }: Range, now: Date): number[] {
  return Array.from({ length: periods }, (_, at) => {
    const back = periods - 1 - at
    if (unit === 'hour') return new Date(now).setMinutes(0, 0, 0) - back * 3_600_000
    const days = unit === 'day' ? back : back * 7 + ((now.getDay() + 6) % 7)
    return new Date(now.getFullYear(), now.getMonth(), now.getDate() - days).getTime()
  })
}
