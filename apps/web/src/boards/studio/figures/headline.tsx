import { clsx } from 'clsx'
import type { ReactNode } from 'react'
import { duration, edgeOf } from '../../../analysis/charts/number-words.ts'
import { Notice } from '../../../design/notice.tsx'
import { Segmented } from '../../../design/segmented.tsx'
import { faultText } from '../../../language/fault-text.ts'
import { figure, percent } from '../../../language/formats.ts'
import { studioText } from '../../../language/studio-text.ts'
import { Assumptions } from './assumptions.tsx'
import type { LatestFigures } from './use-figures.ts'

const { say } = studioText

export const PLAYER_COUNTS: readonly { value: number; label: string }[] = [2, 3, 4, 5, 6].map(
  (value) => ({ value, label: String(value) }),
)

interface HeadlineProps {
  latest: LatestFigures
  isValid: boolean
  players: number
  onPlayers: (players: number) => void
}

/** The figures that stay in view whatever else is open. */
export function Headline({ latest, isValid, players, onPlayers }: HeadlineProps): ReactNode {
  const { length, route, wins, winsAreExact, winsReason, reason, problem } =
    (isValid && latest.figures) || {}
  // They stay through a fault, so that what is below keeps still as a drag passes over one.
  const rules = latest.figures?.rules
  const about = (isExact: boolean | undefined, value: string) =>
    isExact ? value : say('stat.estimate', { value })
  return (
    <section
      aria-label={say('stat.title')}
      aria-busy={isValid && !latest.isCurrent}
      className="card group flex flex-col gap-3 p-4"
    >
      <div className="flex items-center justify-between gap-3">
        <h2 className="text-xl">{say('studio.players')}</h2>
        <Segmented
          label={say('studio.players')}
          hideLabel
          className="w-56"
          value={players}
          onChange={onPlayers}
          options={PLAYER_COUNTS}
        />
      </div>
      <dl className="grid grid-cols-2 gap-x-3 gap-y-2 transition-opacity group-aria-busy:opacity-70 group-aria-busy:delay-300 sm:grid-cols-4">
        <Stat name={say('stat.typical')} isLead value={length && duration(length.median, length)}>
          {length && about(length.isExact, say('stat.rolls', { count: length.median }))}
        </Stat>
        <Stat name={say('stat.longest')} value={length && duration(length.p99, length)}>
          {length && about(length.isExact, say('stat.rolls', { count: length.p99 }))}
        </Stat>
        <Stat name={say('stat.fewest')} value={route && figure(route.length)}>
          {route && say('stat.forOne')}
        </Stat>
        <Stat name={say('stat.firstWins')} value={wins && about(winsAreExact, percent(wins[0]!))}>
          {wins && say('stat.edge', { edge: edgeOf(wins) })}
        </Stat>
      </dl>
      {rules && <Assumptions rules={rules} players={players} />}
      {winsReason && !problem && (
        <Notice tone="warning">
          {say('stat.noChances', { reason: faultText.fault(winsReason) })}
        </Notice>
      )}
      {reason && !problem && <Notice tone="warning">{faultText.fault(reason)}</Notice>}
      {latest.hasFailed && <Notice tone="error">{say('stat.failed')}</Notice>}
    </section>
  )
}

interface StatProps {
  name: string
  value: string | null | undefined
  isLead?: boolean
  children: ReactNode
}

export function Stat({ name, value, isLead, children }: StatProps): ReactNode {
  return (
    <div className="min-w-0">
      <dt className="font-bold text-sm">{name}</dt>
      <dd
        className={clsx(
          'whitespace-nowrap font-display font-semibold text-2xl',
          isLead && 'text-leaf',
        )}
      >
        {value ?? '–'}
      </dd>
      <dd className="min-h-5 text-sm">{children}</dd>
    </div>
  )
}
