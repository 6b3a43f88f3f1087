'use client'

import type { Person } from '@ladders/api/admin'
import { BoardView } from '@ladders/board/react'
import { isolate } from '@ladders/text'
import { useInfiniteQuery } from '@tanstack/react-query'
import { EyeOff, Star } from 'lucide-react'
import type { ReactNode } from 'react'
import { api } from '../api/client.ts'
import { trpc } from '../api/queries.tsx'
import { BoardBadge } from '../boards/gallery/board-card.tsx'
import { nameOf } from '../boards/studio/draft/design.ts'
import type { ListedBoard } from '../boards/studio/sharing/board-link.tsx'
import { boardPath } from '../boards/studio/sharing/board-link.tsx'
import { Segmented } from '../design/segmented.tsx'
import { EmptyState } from '../design/states.tsx'
import { ActionButton, AskingButton } from './action-buttons.tsx'
import { FindForm, useAddressField } from './find-form.tsx'
import { PersonLink } from './links.tsx'
import { Loaded, More, Page } from './page.tsx'
import { timeWords } from './words.tsx'

const SCOPES = [
  { value: '', label: 'All' },
  { value: 'featured', label: 'Featured' },
  { value: 'hidden', label: 'Hidden' },
] as const

type Action = Parameters<typeof api.admin.boards.moderate.mutate>[0]['action']

export function BoardsPage(): ReactNode {
  const [typed] = useAddressField('search')
  const [scope, setScope] = useAddressField('only')
  const only = SCOPES.find(({ value }) => value === scope)?.value ?? ''
  const search = /\/b\/([\w-]+)/.exec(typed)?.[1] ?? typed
  const query = useInfiniteQuery(
    trpc.admin.boards.list.infiniteQueryOptions(
      { search, only: only || undefined },
      { getNextPageParam: ({ cursor }) => cursor },
    ),
  )
  return (
    <Page
      title="Saved boards"
      intro="A featured board is in everyone’s gallery. The rest are unlisted."
    >
      <div className="flex flex-wrap items-end justify-between gap-3">
        <FindForm field="search" label="A board’s name or link" />
        <Segmented label="Show" hideLabel value={only} onChange={setScope} options={SCOPES} />
      </div>
      <Loaded query={query}>
        {({ pages }) =>
          pages[0]!.boards.length === 0 ? (
            <EmptyState title="No saved board matches" />
          ) : (
            <ul className="grid grid-cols-1 gap-4 sm:grid-cols-2 lg:grid-cols-3">
              {pages.flatMap(({ boards }) =>
                boards.map((one) => <Card key={one.id} listed={one} />),
              )}
            </ul>
          )
        }
      </Loaded>
      <More of={query} />
    </Page>
  )
}

function Card({ listed }: { listed: ListedBoard & { owner: Person | null } }): ReactNode {
  const { id, revision, board, featured, hidden, editedAt, owner } = listed
  const name = nameOf(board)
  const doing = (action: Action) => ({
    on: name,
    act: () => api.admin.boards.moderate.mutate({ id, action, revision }),
  })
  return (
    <li className="card flex flex-col gap-2 p-4">
      {/* In full, since labels are what may be offensive. */}
      <div className="aspect-square">
        <BoardView board={board} fit="contain" />
      </div>
      <h2 className="flex flex-wrap items-center gap-x-2 text-xl">
        <a dir="auto" href={boardPath(id)} className="min-w-0 break-words hover:underline">
          {name}
        </a>
        <BoardBadge listed={listed} />
      </h2>
      <p className="text-muted text-sm">
        {board.size} squares, saved {timeWords(editedAt!)} by{' '}
        {owner ? <PersonLink person={owner} /> : 'a former user'}
      </p>
      <div className="mt-auto flex flex-wrap gap-2">
        {hidden ? (
          <ActionButton label="Unhide" {...doing('unhide-board')} />
        ) : (
          <>
            <ActionButton
              label={featured ? 'Unfeature' : 'Feature'}
              icon={Star}
              {...doing(featured ? 'unfeature-board' : 'feature-board')}
            />
            <AskingButton
              label="Hide"
              icon={EyeOff}
              question={`Hide “${isolate(name)}”?`}
              consequence="It leaves the gallery, its link stops working for all but its owner and admins, and nobody can play or copy it. Games already created keep their copy."
              {...doing('hide-board')}
            />
          </>
        )}
      </div>
    </li>
  )
}
