'use client'

import type { Activity } from '@ladders/api/admin'
import { keepPreviousData, useQuery } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { Chart } from '../../analysis/charts/chart.tsx'
import { api } from '../../api/client.ts'
import { Panel } from '../../design/panel.tsx'
import { Segmented } from '../../design/segmented.tsx'
import { figure } from '../../language/formats.ts'
import { useAddressField } from '../find-form.tsx'
import { TextLink, withQuery } from '../links.tsx'
import { Loaded, Page } from '../page.tsx'
import { FacesPanel } from './faces-panel.tsx'
import { LengthsPanel } from './lengths-panel.tsx'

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

const REFRESH_MS = 15_000
const OPEN = { playing: 'Playing now', paused: 'Paused', lobby: 'In a lobby' }
const HOUR = new Intl.DateTimeFormat(undefined, { hour: 'numeric' })
const DAY = new Intl.DateTimeFormat(undefined, { day: 'numeric', month: 'short' })

function ActivityPanels(): ReactNode {
  const [chosen, choose] = useAddressField('range')
  const range = RANGES.find(({ value }) => value === chosen) ?? RANGES[1]
  const query = useQuery({
    queryKey: ['activity', range.value],
    queryFn: async () => ({
      range,
      ...(await api.admin.overview.activity.query({ starts: startsOf(range, new Date()) })),
    }),
    refetchInterval: REFRESH_MS,
    placeholderData: keepPreviousData,
  })
  const ranges = (
    <Segmented label="Period" hideLabel value={range.value} onChange={choose} options={RANGES} />
  )
  return (
    <Loaded query={query}>
      {(activity) => (
        <>
          <ul className="grid grid-cols-3 gap-3 sm:gap-5">
            {Object.entries(OPEN).map(([status, label]) => (
              <li key={status} className="flex">
                <TextLink
                  href={withQuery('/admin', { status })}
                  className="card pressable grow px-3 py-2 font-bold text-muted text-sm hover:border-edge sm:px-5 sm:py-3"
                >
                  <span className="block font-display font-semibold text-3xl text-ink">
                    {figure(activity.open[status as keyof typeof OPEN])}
                  </span>
                  {label}
                </TextLink>
              </li>
            ))}
          </ul>
          <Panel title={`Games by the ${activity.range.unit}`} aside={ranges}>
            <Charts {...activity} />
          </Panel>
        </>
      )}
    </Loaded>
  )
}

function Charts({ periods, range }: Activity & { range: Range }): ReactNode {
  const total = (key: 'started' | 'finished' | 'abandoned' | 'stopped') =>
    `${figure(periods.reduce((sum, period) => sum + period[key], 0))} ${key}`
  const totals = `${total('started')}, ${total('finished')}, ${total('abandoned')} and ${total('stopped')}.`
  const axes = {
    rows: periods,
    x: 'start',
    formatX: (start: number | string) => (range.unit === 'hour' ? HOUR : DAY).format(Number(start)),
  }
  const live = `Live or paused at each ${range.unit}’s end.`
  return (
    <div className="grid grid-cols-1 gap-x-6 gap-y-4 lg:grid-cols-[2fr_1fr]">
      <div className="flex min-w-0 flex-col gap-2">
        <p>{totals}</p>
        <Chart
          {...axes}
          label={totals}
          series={[
            { key: 'finished', label: 'Finished', kind: 'bar', stacked: true },
            {
              key: 'abandoned',
              label: 'Abandoned',
              kind: 'bar',
              stacked: true,
              colour: 'var(--color-sun-deep)',
            },
            {
              key: 'stopped',
              label: 'Stopped',
              kind: 'bar',
              stacked: true,
              colour: 'var(--color-berry)',
            },
            { key: 'started', label: 'Started', kind: 'line', colour: 'var(--color-sky)' },
          ]}
        />
      </div>
      <div className="flex min-w-0 flex-col gap-2">
        <p>{live}</p>
        <Chart
          {...axes}
          label={live}
          series={[{ key: 'live', label: 'Live', kind: 'area', colour: 'var(--color-plum)' }]}
        />
      </div>
    </div>
  )
}

export function OverviewPage(): ReactNode {
  return (
    <Page title="Overview">
      <ActivityPanels />
      <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-2">
        <LengthsPanel />
        <FacesPanel />
      </div>
    </Page>
  )
}
