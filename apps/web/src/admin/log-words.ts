import type { AuditEntry, LoggedSearch } from '@ladders/api/admin'
import { isolate } from '@ladders/text'
import { personWords } from './links.tsx'
import { CHOICES, counted, KINDS, STATUSES, timeWords } from './words.tsx'

export const ACTION_WORDS: Readonly<Record<AuditEntry['action'], string>> = {
  'stop-game': 'stopped game',
  'replace-name': 'replaced a name in game',
  ban: 'banned',
  unban: 'lifted the ban on',
  erase: 'erased',
  'feature-board': 'featured board',
  'unfeature-board': 'unfeatured board',
  'hide-board': 'hid board',
  'unhide-board': 'unhid board',
  'hide-set': 'hid the questions',
  'unhide-set': 'unhid the questions',
  'invite-admin': 'made an invitation for an admin',
  'revoke-invitation': 'withdrew an invitation',
  'add-admin': 'added the admin',
  'remove-admin': 'removed the admin',
  'reset-password': 'reset the password of',
  'export-games': 'exported a search',
}

export function quoted(text: string): string {
  return `“${isolate(text)}”`
}

export function seatWords({ seat }: AuditEntry): string {
  return seat ? `seat ${seat.position + 1}, now ${quoted(seat.name)}` : 'a seat that is gone'
}

/** Such as `as CSV: player “ana”, finished`. */
export function searchWords(search: LoggedSearch): string {
  const { format, name, board, code, person, status, from, before, minRolls, maxRolls } = search
  const typed = (what: string, text: string | null | undefined) =>
    text !== undefined && (text === null ? `a ${what} that is not kept` : `${what} ${quoted(text)}`)
  const filters = [
    typed('player’s name', name),
    typed('board’s name', board),
    code && `code ${code}`,
    person && `games of ${person.person ? personWords(person.person) : 'a former user'}`,
    status && (status === 'open' ? 'not over' : STATUSES[status].label.toLowerCase()),
    search.kind && KINDS[search.kind].toLowerCase(),
    search.choose && CHOICES[search.choose].toLowerCase(),
    from !== undefined && `from ${timeWords(from)}`,
    before !== undefined && `before ${timeWords(before)}`,
    minRolls !== undefined && `at least ${counted(minRolls, 'roll')}`,
    maxRolls !== undefined && `at most ${counted(maxRolls, 'roll')}`,
  ].filter(Boolean)
  return `as ${format.toUpperCase()}: ${filters.join('; ') || 'all games'}`
}
