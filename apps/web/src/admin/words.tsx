import type { CHOICE_FILTERS, KIND_FILTERS } from '@ladders/api/admin'
import type { GameStatus } from '@ladders/protocol'
import type { ComponentProps, ReactNode } from 'react'
import { Badge } from '../design/notice.tsx'
import { figure } from '../language/formats.ts'

const DATE_TIME = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' })
const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const

/** In the admin's own time zone. */
export function timeWords(time: number): string {
  return DATE_TIME.format(time)
}

/** Such as `1 roll` or `1,200 rolls`. */
export function counted(count: number, thing: string): string {
  return `${figure(count)} ${thing}${count === 1 ? '' : 's'}`
}

/** A length of time, in the largest unit of which it holds two. */
export function spanWords(ms: number): string {
  const [unit, size] = UNITS.find(([, size]) => ms >= 2 * size) ?? ['second', 1000]
  return counted(Math.max(0, Math.round(ms / size)), unit)
}

/** Rounded down, so that "longer than" stays true and never claims all games. */
export function shareWords(share: number): string {
  return `${figure(Math.min(999, Math.floor(share * 1000 + 1e-9)) / 10, 1)}%`
}

/** The names that the API and the exports use, so that an admin meets one word for each. */
export const STATUSES: Readonly<
  Record<GameStatus, { label: string; tone?: ComponentProps<typeof Badge>['tone'] }>
> = {
  lobby: { label: 'Lobby', tone: 'info' },
  starting: { label: 'Starting', tone: 'info' },
  playing: { label: 'Playing', tone: 'good' },
  paused: { label: 'Paused', tone: 'warning' },
  finished: { label: 'Finished' },
  stopped: { label: 'Stopped', tone: 'error' },
  abandoned: { label: 'Abandoned', tone: 'warning' },
  expired: { label: 'Expired' },
}

/** What players pick after a roll. */
export const CHOICES: Readonly<Record<(typeof CHOICE_FILTERS)[number], string>> = {
  none: 'No choices',
  any: 'Any choices',
  die: 'Either die',
  sumOrDifference: 'Sum or difference',
  direction: 'Either direction',
}

export const KINDS: Readonly<Record<(typeof KIND_FILTERS)[number], string>> = {
  table: 'Tables',
  race: 'Class races',
}

export function StatusBadge({ status }: { status: GameStatus }): ReactNode {
  return <Badge tone={STATUSES[status].tone}>{STATUSES[status].label}</Badge>
}
