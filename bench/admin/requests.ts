import type { Stage } from './stage.ts'

type Search = Parameters<Stage['admin']['games']['search']['query']>[0]

/** Requests that are timed together. Each is made equally often. */
export type Group = readonly (readonly [label: string, request: () => Promise<unknown>])[]

const DAY_MS = 86_400_000
const SORTS = ['newest', 'oldest', 'longest'] as const
const NAMES = {
  'one letter': 'a',
  common: 'ROBO',
  'in 3% of games': 'gran',
  'in another script': 'ОЛЬГА',
  'in one old run of games': 'flood',
  rare: 'karimo',
  absent: 'xyzzy',
}

/** Every page of the console, by the name of its row in the report. */
export async function groupsOf({ admin }: Stage): Promise<Record<string, Group>> {
  const search = (input: Search) => admin.games.search.query(input)
  const sorted = (...filters: Search[]): Group =>
    filters.flatMap((filter) =>
      SORTS.map((sort) => [JSON.stringify({ ...filter, sort }), () => search({ ...filter, sort })]),
    )
  const today = Math.floor(Date.now() / DAY_MS) * DAY_MS
  const filters: Search[] = [
    { status: 'finished' },
    { status: 'stopped' },
    { status: 'open' },
    { board: 'classic' },
    { board: 'leela' },
    { board: 'garden 1' },
    { from: today - 300 * DAY_MS, before: today - 293 * DAY_MS },
    { from: today - 180 * DAY_MS },
    { choose: 'any' },
    { choose: 'direction' },
    { minRolls: 200 },
    { minRolls: 20, maxRolls: 60 },
    { status: 'abandoned', board: 'classic', before: today - 30 * DAY_MS, minRolls: 35 },
    { status: 'finished', board: 'classic', maxRolls: 5 },
  ]

  const oldest = await search({ sort: 'oldest' })
  const newest = await search({})
  const { games: longest } = await search({ sort: 'longest' })
  const { code } = longest[0]!
  const { seats } = await admin.games.evidence.query({ code })
  const person = seats.find(({ holder }) => holder)!.holder!.id
  const [setup] = await admin.overview.setups.query({})
  const starts = (count: number, days: number) =>
    Array.from({ length: count }, (_, at) => today - (count - 1 - at) * days * DAY_MS)
  const one = (request: () => Promise<unknown>): Group => [['', request]]

  return {
    'first page': sorted({}),
    // One order's first cursor lies a page from the end of the opposite order.
    'last page': [
      ['newest', () => search({ cursor: oldest.nextCursor })],
      ['oldest', () => search({ sort: 'oldest', cursor: newest.nextCursor })],
      ['longest', () => search({ sort: 'longest', cursor: '0_1000' })],
    ],
    'code, start of a code, person': sorted({ code }, { code: code.slice(0, 2) }, { person }),
    'each filter': sorted(...filters),
    ...Object.fromEntries(
      Object.entries(NAMES).map(([kind, name]) => [
        `name (${kind}), alone and with each filter`,
        sorted({ name }, ...filters.map((filter) => ({ ...filter, name }))),
      ]),
    ),
    'the longest game': one(() => admin.games.evidence.query({ code })),
    'activity, 30 days': one(() => admin.overview.activity.query({ starts: starts(30, 1) })),
    'activity, a year': one(() => admin.overview.activity.query({ starts: starts(52, 7) })),
    'boards, lengths and faces': [
      ['setups', () => admin.overview.setups.query({})],
      ['setups by name', () => admin.overview.setups.query({ board: 'garden' })],
      [
        'lengths',
        () => admin.overview.lengths.query({ setupKey: setup!.setupKey, players: setup!.players }),
      ],
      ['faces', () => admin.overview.faces.query()],
    ],
    'audit log, people and admins': [
      ['audit', () => admin.audit.query({})],
      ['audit, last page', () => admin.audit.query({ cursor: 40 })],
      ['banned', () => admin.people.banned.query({})],
      ['admins', () => admin.staff.list.query()],
    ],
  }
}
