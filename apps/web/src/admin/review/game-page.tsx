'use client'

import { type Evidence, readEvidence } from '@ladders/api/admin'
import { hasEnded } from '@ladders/protocol'
import { keepPreviousData, useQuery } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { api } from '../../api/client.ts'
import { refusalOf } from '../../api/errors.ts'
import { queryClient, trpc } from '../../api/queries.tsx'
import { useQueryFields } from '../../browser/address.ts'
import { ButtonLink } from '../../design/button.tsx'
import { EmptyState } from '../../design/states.tsx'
import { turnIn } from '../links.tsx'
import { Loaded, Page } from '../page.tsx'
import { RaceReview } from './race/race-review.tsx'
import { TableReview } from './review.tsx'

const POLL_MS = 1000

const isOpen = (evidence: Evidence | undefined) => !!evidence && !hasEnded(evidence.game.status)

export function GamePage(): ReactNode {
  const address = useQueryFields()
  const code = address.get('code') ?? ''
  return <Game key={code} code={code} linkedTurn={turnIn(`?${address}`)} />
}

/** Reads a game from its rows, and goes on reading the new ones until it ends. */
function Game({ code, linkedTurn }: { code: string; linkedTurn: number | null }): ReactNode {
  const queryKey = [...trpc.admin.games.evidence.pathKey(), code]
  const read = (earlier?: Evidence) =>
    readEvidence((input) => api.admin.games.evidence.query(input), code, earlier)
  const query = useQuery({
    queryKey,
    queryFn() {
      const earlier = queryClient.getQueryData<Evidence>(queryKey)
      return read(isOpen(earlier) ? earlier : undefined)
    },
    refetchInterval: ({ state }) => isOpen(state.data) && !refusalOf(state.error) && POLL_MS,
    refetchOnWindowFocus: ({ state }) => isOpen(state.data),
    // Each opening checks the rows as they are then.
    gcTime: 0,
    // That also drops them while the console is locked, and the page must not start over.
    placeholderData: keepPreviousData,
  })

  async function readAfresh(): Promise<void> {
    const evidence = await read()
    await queryClient.cancelQueries({ queryKey })
    queryClient.setQueryData(queryKey, evidence)
  }

  const refusal = refusalOf(query.error)
  if (refusal?.code === 'game-not-found' || refusal?.code === 'invalid-input') {
    return (
      <Page title="Game">
        <EmptyState title="No such game" action={<ButtonLink href="/admin">Search</ButtonLink>}>
          {refusal.message}
        </EmptyState>
      </Page>
    )
  }
  const Review = query.data?.race ? RaceReview : TableReview
  return query.data ? (
    <Review evidence={query.data} linkedTurn={linkedTurn} onReread={readAfresh}>
      <Loaded query={query}>{() => null}</Loaded>
    </Review>
  ) : (
    <Page title="Game">
      <Loaded query={query}>{() => null}</Loaded>
    </Page>
  )
}
