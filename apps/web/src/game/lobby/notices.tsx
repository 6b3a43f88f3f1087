import { awaitedInRematch, type GameView } from '@ladders/protocol'
import { isolate } from '@ladders/text'
import { type ReactNode, useState } from 'react'
import { Notice } from '../../design/notice.tsx'
import { lobbyText } from '../../language/lobby-text.ts'
import { useGame, useSnapshot } from '../client.ts'
import type { Draft } from './use-draft.ts'

const { say } = lobbyText

/** In the lobby of a rematch: who has been offered it, and has not answered. */
export function RematchNotice({ view }: { view: GameView }): ReactNode {
  const game = useGame()
  const [previous] = useState(() => game.related(view.follows!))
  const last = useSnapshot(previous).view
  const names = last ? awaitedInRematch(last, view).map(({ name }) => isolate(name)) : []
  if (names.length === 0) return null
  return <Notice>{say('lobby.awaited', { names })}</Notice>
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
        {say('lobby.standingIn', { named: host !== undefined, name: isolate(host?.name ?? '') })}
      </Notice>
    )
  }
  return hosting && hadAnotherHost && <Notice>{say('lobby.nowHost')}</Notice>
}

/** Says so when the settings on screen are not the ones that the others see. */
export function DraftNotice({ draft: { held, error } }: { draft: Draft }): ReactNode {
  if (error) return <Notice tone="error">{error}</Notice>
  return held && <Notice tone="warning">{say('lobby.held')}</Notice>
}
