'use client'

import { useQuery } from '@tanstack/react-query'
import { useSearchParams } from 'next/navigation'
import type { ReactNode } from 'react'
import { trpc } from '../../api/queries.tsx'
import { Loaded } from '../loaded.tsx'
import { Page } from '../page.tsx'
import { Review } from './review.tsx'

export function GamePage(): ReactNode {
  const address = useSearchParams()
  const code = address.get('code') ?? ''
  const turn = /^\d+$/.exec(address.get('turn') ?? '')
  const game = useQuery(trpc.admin.games.get.queryOptions({ code }))
  return game.data ? (
    <Review key={code} record={game.data} linkedTurn={turn && Number(turn[0])} />
  ) : (
    <Page title="Game">
      <Loaded query={game}>{() => null}</Loaded>
    </Page>
  )
}
