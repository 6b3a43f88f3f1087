'use client'

import { isSpecialistBoard } from '@ladders/engine/boards'
import { useInfiniteQuery } from '@tanstack/react-query'
import { PencilRuler } from 'lucide-react'
import type { ReactNode } from 'react'
import { messageOf, refusalOf } from '../../api/errors.ts'
import { Queries, trpc } from '../../api/queries.tsx'
import { useOfflineState } from '../../browser/loading/build.ts'
import { Button, ButtonLink } from '../../design/button.tsx'
import { Disclosure } from '../../design/disclosure.tsx'
import { LoadingState } from '../../design/loading-state.tsx'
import { Notice } from '../../design/notice.tsx'
import { PageShell } from '../../design/shell/page-shell.tsx'
import { ErrorState } from '../../design/states.tsx'
import { galleryText } from '../../language/gallery-text.ts'
import type { ListedBoard } from '../studio/sharing/board-link.tsx'
import { BoardCard } from './board-card.tsx'
import { builtInBoards } from './built-in.ts'

const { say } = galleryText

export function Gallery(): ReactNode {
  const design = (
    <ButtonLink href="/studio" tone="primary" icon={PencilRuler}>
      {say('gallery.design')}
    </ButtonLink>
  )
  return (
    <Queries>
      <PageShell title={say('gallery.title')} intro={say('gallery.intro')} actions={design}>
        <div className="flex flex-col gap-8">
          <BoardList title={say('gallery.mine')} list="mine" />
          <BoardList title={say('gallery.all')} list="gallery" />
        </div>
      </PageShell>
    </Queries>
  )
}

/** Someone who has saved nothing sees no list of their own. */
function BoardList({ title, list }: { title: string; list: 'mine' | 'gallery' }): ReactNode {
  const pages = useInfiniteQuery(
    trpc.boards[list].infiniteQueryOptions(
      {},
      { getNextPageParam: (page) => page.cursor, refetchOnReconnect: true },
    ),
  )
  const hasCopy = useOfflineState() !== undefined
  const meanwhile = hasCopy && list === 'gallery' ? builtInBoards : []
  const boards = pages.data?.pages.flatMap((page) => page.boards) ?? meanwhile
  const specialist = boards.filter(({ id }) => isSpecialistBoard(id))
  const isOffline = hasCopy && pages.isLoadingError && !refusalOf(pages.error)
  if (list === 'mine' && boards.length === 0 && (!pages.error || isOffline)) return null
  return (
    <section aria-label={title} className="flex flex-col gap-3">
      <h2 className="text-2xl">{title}</h2>
      {pages.isPending && boards.length === 0 && <LoadingState />}
      {isOffline && <Notice>{say('gallery.offline')}</Notice>}
      <BoardCards boards={boards.filter(({ id }) => !isSpecialistBoard(id))} />
      {pages.error &&
        !isOffline &&
        (pages.isFetching ? (
          <LoadingState />
        ) : (
          <ErrorState onRetry={pages.isFetchNextPageError ? pages.fetchNextPage : pages.refetch}>
            {messageOf(pages.error)}
          </ErrorState>
        ))}
      {pages.hasNextPage && !pages.error && (
        <Button
          className="self-center"
          busy={pages.isFetchingNextPage}
          onClick={() => pages.fetchNextPage()}
        >
          {say('gallery.more')}
        </Button>
      )}
      {specialist.length > 0 && (
        <Disclosure title={say('gallery.specialistBoards')}>
          <BoardCards boards={specialist} />
        </Disclosure>
      )}
    </section>
  )
}

function BoardCards({ boards }: { boards: readonly ListedBoard[] }): ReactNode {
  return (
    <ul className="grid grid-cols-1 gap-3 sm:grid-cols-3 sm:gap-5 lg:grid-cols-4 empty:hidden">
      {boards.map((listed) => (
        <BoardCard key={listed.id} listed={listed} />
      ))}
    </ul>
  )
}
