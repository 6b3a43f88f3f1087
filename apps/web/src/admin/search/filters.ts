import { SORTS, STATUS_FILTERS } from '@ladders/api/admin'
import type { api } from '../../api/client.ts'
import { codeIn } from '../../live/links.ts'

const FIELDS = [
  'name',
  'code',
  'board',
  'status',
  'from',
  'to',
  'min',
  'max',
  'sort',
  'person',
] as const

/** A search as the form and the address hold it. */
export type Fields = Record<(typeof FIELDS)[number], string>

export type Filter = Omit<Parameters<typeof api.admin.games.search.query>[0], 'cursor'>

export function fieldsOf(address: Pick<URLSearchParams, 'get'>): Fields {
  return Object.fromEntries(FIELDS.map((key) => [key, address.get(key) ?? ''])) as Fields
}

/** Days are the admin's own, and both ends count. A value that the form cannot show is no filter. */
export function filterOf(fields: Fields): Filter {
  return {
    name: fields.name.trim() || undefined,
    code: codeIn(fields.code) || undefined,
    board: fields.board.trim() || undefined,
    person: fields.person || undefined,
    status: STATUS_FILTERS.find((status) => status === fields.status),
    sort: SORTS.find((sort) => sort === fields.sort),
    from: midnight(fields.from, 0),
    before: midnight(fields.to, 1),
    minRolls: fields.min && !Number.isNaN(+fields.min) ? Math.ceil(+fields.min) : undefined,
    maxRolls: fields.max && !Number.isNaN(+fields.max) ? Math.floor(+fields.max) : undefined,
  }
}

function midnight(day: string, daysLater: number): number | undefined {
  const date = new Date(`${day}T00:00`)
  const time = date.setDate(date.getDate() + daysLater)
  return Number.isNaN(time) ? undefined : Math.max(0, time)
}
