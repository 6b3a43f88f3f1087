'use client'

import type { AuditEntry, Mention } from '@ladders/api/admin'
import { useInfiniteQuery } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { trpc } from '../api/queries.tsx'
import { useQueryFields } from '../browser/address.ts'
import { ButtonLink } from '../design/button.tsx'
import { Badge } from '../design/notice.tsx'
import { EmptyState } from '../design/states.tsx'
import { spacedCode } from '../game/links.ts'
import { GameLink, PersonLink, TextLink, withQuery } from './links.tsx'
import { ACTION_WORDS, quoted, searchWords, seatWords } from './log-words.ts'
import { Loaded, More, Page } from './page.tsx'
import { timeWords } from './words.tsx'

export function LogPage(): ReactNode {
  const address = useQueryFields()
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

function Entry(entry: AuditEntry): ReactNode {
  const { at, actor, action, subject, outcome } = entry
  return (
    <li className="flex flex-wrap items-baseline gap-x-4 px-4 py-2.5">
      <time className="w-44 shrink-0 text-muted text-sm tabular-nums">{timeWords(at)}</time>
      <p className="min-w-0 grow basis-72 break-words">
        {actor ? <Someone {...actor} /> : 'The server’s operator'}{' '}
        {action === 'erase' && actor?.id === subject?.id ? (
          'deleted their own account'
        ) : (
          <>
            {ACTION_WORDS[action]} <Target {...entry} />
          </>
        )}
      </p>
      {outcome === null && <Badge tone="warning">Under way</Badge>}
      {outcome && outcome !== 'done' && (
        <Badge tone="error">Refused: {outcome.replaceAll('-', ' ')}</Badge>
      )}
    </li>
  )
}

/** What an entry's action was done to. */
function Target(entry: AuditEntry): ReactNode {
  const { code, hasGame, seatId, subject, boardId, board, setId, set, search } = entry
  if (subject) return <Someone {...subject} />
  if (search) return searchWords(search)
  if (boardId) {
    if (!board) return `${boardId}, since deleted`
    return (
      <TextLink href={withQuery('/admin/boards', { search: boardId })}>
        {quoted(board.name ?? 'Untitled board')}
      </TextLink>
    )
  }
  if (setId) {
    if (!set) return `${setId}, since deleted`
    return (
      <TextLink href={withQuery('/admin/sets', { search: setId })}>{quoted(set.name)}</TextLink>
    )
  }
  if (!code) return null
  if (!hasGame) return `${spacedCode(code)}, which is not stored`
  return (
    <>
      <GameLink code={code} />
      {seatId !== null && `: ${seatWords(entry)}`}
    </>
  )
}

function Someone({ id, person }: Mention): ReactNode {
  return person ? <PersonLink person={person} /> : `a former user (${id.slice(0, 10)})`
}
