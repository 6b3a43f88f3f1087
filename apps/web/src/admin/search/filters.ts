import { CHOICE_FILTERS, KIND_FILTERS, SORTS, STATUS_FILTERS } from '@ladders/api/admin'
import type { api } from '../../api/client.ts'
import { codeIn } from '../../game/links.ts'

const FIELDS = [
  'name',
  'code',
  'board',
  'status',
  'kind',
  'choose',
  'from',
  'to',
  'min',
  'max',
  'sort',
  'person',
] as const

/** In the console's link or a player's, which may come in the middle of a complaint. */
const LINKED_CODE = /(?:[?&]code=|\/[grt]\/)([\w%-]*)/i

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
    code: codeIn(LINKED_CODE.exec(fields.code)?.[1] ?? fields.code) || undefined,
    board: fields.board.trim() || undefined,
    person: fields.person || undefined,
    status: STATUS_FILTERS.find((status) => status === fields.status),
    kind: KIND_FILTERS.find((kind) => kind === fields.kind),
    choose: CHOICE_FILTERS.find((choose) => choose === fields.choose),
    sort: SORTS.find((sort) => sort === fields.sort),
    from: midnight(fields.from, 0),
    before: midnight(fields.to, 1),
    minRolls: rollsIn(fields.min),
    maxRolls: rollsIn(fields.max),
  }
}

/** What is wrong with each field that cannot be searched for. */
export function faultsOf(fields: Fields): Partial<Fields> {
  const { minRolls = 0, maxRolls = minRolls, from = 0, before } = filterOf(fields)
  const faults: Partial<Fields> = {}
  if (maxRolls < minRolls) faults.max = 'This is fewer than the fewest.'
  if (before !== undefined && before <= from) faults.to = 'This is before the first day.'
  for (const key of ['min', 'max'] as const) {
    if (fields[key].trim() && rollsIn(fields[key]) === undefined)
      faults[key] = 'Use a whole number, 0 or more.'
  }
  return faults
}

/** The search after something is typed or pasted as the code. */
export function withCode(fields: Fields, text: string): Fields {
  // A link's fragment can hold a seat or an invitation, and the search goes into the address.
  const code = text.replace(/#.*/s, '')
  const query = new URLSearchParams(/\/admin(?:\/\w+)?\?(\S+)/.exec(code)?.[1])
  const linked = { ...fieldsOf(query), person: query.get('person') ?? query.get('who') ?? '' }
  // The console's links to a person or to a search name no game, and stand for their own filters.
  return !linked.code && Object.values(linked).some(Boolean) ? linked : { ...fields, code }
}

function rollsIn(text: string): number | undefined {
  return /^\s*\d{1,9}\s*$/.test(text) ? Number(text) : undefined
}

function midnight(day: string, daysLater: number): number | undefined {
  const date = new Date(`${day}T00:00`)
  const time = date.setDate(date.getDate() + daysLater)
  return Number.isNaN(time) ? undefined : Math.max(0, time)
}
