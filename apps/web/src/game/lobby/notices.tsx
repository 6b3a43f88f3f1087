import { awaitedInRematch, type GameView } from '@ladders/protocol'
import { isolate } from '@ladders/text'
import { type ReactNode, useState } from 'react'
import { Notice } from '../../design/notice.tsx'
import { text } from '../../language/text.ts'
import { useGame, useSnapshot } from '../client.ts'
import type { Draft } from './use-draft.ts'

/** In the lobby of a rematch: who has been offered it, and has not answered. */
export function RematchNotice({ view }: { view: GameView }): ReactNode {
  const game = useGame()
  const [previous] = useState(() => game.related(view.follows!))
  const last = useSnapshot(previous).view
  const names = last ? awaitedInRematch(last, view).map(({ name }) => isolate(name)) : []
  if (names.length === 0) return null
  return (
    <Notice>
      Waiting for {text.list(names, 'and')} to accept the rematch. Then it starts by itself.
    </Notice>
  )
}

/** Tells someone that they stand in for the host, or have become the host while they watched. */
export function HostingNotice({ view }: { view: GameView }): ReactNode {
  const { seats, hosting, standingIn, hostSeatId } = view
  const host = seats.find(({ id }) => id === hostSeatId)
  const [hadAnotherHost, setHadAnotherHost] = useState(false)
  if (host && !host.mine && !hadAnotherHost && seats.some(({ mine }) => mine)) {
    setHadAnotherHost(true)
  }
  if (standingIn) {
    return (
      <Notice>
        {host ? isolate(host.name) : 'The host'} is away, so you are standing in as host until they
        are back.
      </Notice>
    )
  }
  return hosting && hadAnotherHost && <Notice>The host has left, so you are the host now.</Notice>
}

/** Says so when the settings on screen are not the ones that the others see. */
export function DraftNotice({ draft: { held, error } }: { draft: Draft }): ReactNode {
  if (error) return <Notice tone="error">{error}</Notice>
  return (
    held && <Notice tone="warning">Your change will be sent when the connection is back.</Notice>
  )
}
