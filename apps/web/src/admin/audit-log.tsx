'use client'

import type { AuditEntry, Mention } from '@ladders/api/admin'
import { useInfiniteQuery } from '@tanstack/react-query'
import { useSearchParams } from 'next/navigation'
import type { ReactNode } from 'react'
import { trpc } from '../api/queries.tsx'
import { ButtonLink } from '../design/button.tsx'
import { Badge } from '../design/notice.tsx'
import { EmptyState } from '../design/states.tsx'
import { GameLink, PersonLink, TextLink, withQuery } from './links.tsx'
import { Loaded, More } from './loaded.tsx'
import { Page } from './page.tsx'
import { moment } from './words.ts'

const DEEDS: Readonly<Record<AuditEntry['action'], string>> = {
  'stop-game': 'stopped game',
  'replace-name': 'replaced a name in game',
  ban: 'banned',
  unban: 'lifted the ban on',
  erase: 'erased',
  'feature-board': 'featured board',
  'unfeature-board': 'unfeatured board',
  'hide-board': 'hid board',
  'unhide-board': 'unhid board',
  'invite-admin': 'made an invitation for an admin',
  'revoke-invitation': 'withdrew an invitation',
  'add-admin': 'added the admin',
  'remove-admin': 'removed the admin',
  'reset-password': 'reset the password of',
  'export-games': 'exported a search',
}

export function LogPage(): ReactNode {
  const address = useSearchParams()
  const [code, person] = [address.get('code') ?? undefined, address.get('person') ?? undefined]
  const query = useInfiniteQuery(
    trpc.admin.audit.infiniteQueryOptions(
      { code, person },
      { getNextPageParam: ({ nextCursor }) => nextCursor },
    ),
  )
  const scope = code ? 'to one game' : person && 'to one person'
  const all = scope && (
    <ButtonLink size="small" href="/admin/log">
      Show the whole log
    </ButtonLink>
  )
  return (
    <Page
      title="Audit log"
      intro={`All that admins have done${scope ? ` ${scope}` : ''}. It cannot be edited.`}
      actions={all}
    >
      <Loaded query={query}>
        {({ pages }) =>
          pages[0]!.entries.length === 0 ? (
            <EmptyState title="Nothing has been done" />
          ) : (
            <ol aria-label="Entries" className="card divide-y">
              {pages.flatMap(({ entries }) =>
                entries.map((one) => <Entry key={one.id} {...one} />),
              )}
            </ol>
          )
        }
      </Loaded>
      <More of={query} />
    </Page>
  )
}

function Entry({ at, actor, action, code, subject, boardId, outcome }: AuditEntry): ReactNode {
  return (
    <li className="flex flex-wrap items-baseline gap-x-4 px-4 py-2.5">
      <time className="w-44 shrink-0 text-muted text-sm tabular-nums">{moment(at)}</time>
      <p className="min-w-0 grow basis-72">
        {actor ? <Someone {...actor} /> : 'The server’s operator'} {DEEDS[action]}{' '}
        {code && <GameLink code={code} />}
        {subject && <Someone {...subject} />}
        {boardId && (
          <TextLink href={withQuery('/admin/boards', { search: boardId })}>{boardId}</TextLink>
        )}
      </p>
      {outcome === null && <Badge tone="warning">Under way</Badge>}
      {outcome && outcome !== 'done' && (
        <Badge tone="error">Refused: {outcome.replaceAll('-', ' ')}</Badge>
      )}
    </li>
  )
}

function Someone({ id, person }: Mention): ReactNode {
  return person ? <PersonLink person={person} /> : `a former user (${id.slice(0, 10)})`
}
