'use client'

import { BoardView } from '@ladders/board/react'
import { useQuery } from '@tanstack/react-query'
import { type ReactNode, useEffect, useState } from 'react'
import { messageOf, refusalOf } from '../../api/errors.ts'
import { Queries, trpc } from '../../api/queries.tsx'
import { ButtonLink } from '../../design/button.tsx'
import { LoadingState } from '../../design/loading-state.tsx'
import { Panel } from '../../design/panel.tsx'
import { PageShell } from '../../design/shell/page-shell.tsx'
import { EmptyState, ErrorState } from '../../design/states.tsx'
import { BoardZoom } from '../../design/zoom/zoom.tsx'
import { galleryText } from '../../language/gallery-text.ts'
import { text } from '../../language/text.ts'
import { RulesSummary } from '../../rules/rules-summary.tsx'
import { SkillCard } from '../studio/choices/skill-card.tsx'
import { nameOf } from '../studio/draft/design.ts'
import { Headline } from '../studio/figures/headline.tsx'
import { useFigures } from '../studio/figures/use-figures.ts'
import type { ListedBoard } from '../studio/sharing/board-link.tsx'
import { HiddenNotice } from '../studio/sharing/board-link.tsx'
import { BoardActions } from './board-actions.tsx'
import { BoardBadge } from './board-card.tsx'
import { builtInBoards } from './built-in.ts'
import { PlayButton } from './play-button.tsx'

const { say } = galleryText

/** The page behind a board's link. */
export function BoardPage(): ReactNode {
  const [id, setId] = useState<string>()
  useEffect(() => setId(location.pathname.split('/')[2]?.toLowerCase() ?? ''), [])
  return (
    <Queries>
      <PageShell>{id === undefined ? <LoadingState /> : <Lookup id={id} />}</PageShell>
    </Queries>
  )
}

function Lookup({ id }: { id: string }): ReactNode {
  const builtIn = builtInBoards.find((listed) => listed.id === id)
  const {
    data = builtIn,
    error,
    refetch,
  } = useQuery(trpc.boards.get.queryOptions({ id }, { enabled: !builtIn }))
  if (['board-not-found', 'invalid-input'].includes(refusalOf(error)?.code ?? '')) {
    const browse = (
      <ButtonLink href="/boards" tone="primary">
        {say('gallery.browse')}
      </ButtonLink>
    )
    return (
      <EmptyState heading="h1" mood="dizzy" title={say('gallery.missing')} action={browse}>
        {say('gallery.missingWhy')}
      </EmptyState>
    )
  }
  if (data) return <Details listed={data} />
  return error ? (
    <ErrorState heading="h1" onRetry={refetch}>
      {messageOf(error)}
    </ErrorState>
  ) : (
    <LoadingState />
  )
}

function Details({ listed }: { listed: ListedBoard }): ReactNode {
  const { board, rules } = listed
  const [players, setPlayers] = useState(2)
  const latest = useFigures(listed, players, true)
  useEffect(() => {
    document.title = say('gallery.tab', { name: nameOf(board) })
  }, [board])
  return (
    <div className="grid grid-cols-1 items-start gap-x-6 gap-y-4 lg:grid-cols-[minmax(0,1fr)_30rem] lg:grid-rows-[auto_1fr]">
      <div className="lg:col-start-2">
        <h1 className="break-words text-3xl sm:text-4xl">
          <bdi>{nameOf(board)}</bdi>
        </h1>
        <p className="flex flex-wrap items-center gap-x-2 text-muted">
          {text.boardCounts(board)}
          <BoardBadge listed={listed} />
        </p>
      </div>
      <div className="h-[min(100vw+2rem,50dvh+3rem)] min-h-64 sm:h-[min(100vw,60dvh+3rem)] lg:sticky lg:top-4 lg:col-start-1 lg:row-span-2 lg:row-start-1 lg:h-[min(45rem,100dvh-7rem)]">
        <BoardZoom board={board} caption={<span className="grow" />}>
          <BoardView board={board} />
        </BoardZoom>
      </div>
      <div className="flex flex-col gap-4">
        {listed.hidden && <HiddenNotice />}
        <div className="flex flex-wrap gap-3 *:grow">
          <PlayButton listed={listed} opponent="bot">
            {say('gallery.playBot')}
          </PlayButton>
          <PlayButton listed={listed} opponent="friends">
            {say('gallery.playFriends')}
          </PlayButton>
        </div>
        <BoardActions listed={listed} />
        <Headline latest={latest} isValid players={players} onPlayers={setPlayers} />
        {rules.choose && <SkillCard board={board} rules={rules} isValid />}
        <Panel title={say('gallery.rules')}>
          <RulesSummary rules={rules} />
        </Panel>
      </div>
    </div>
  )
}
