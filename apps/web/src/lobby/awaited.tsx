import { awaitedInRematch, type GameInfo, type GameView } from '@ladders/api/games'
import { type ReactNode, useEffect, useState } from 'react'
import { api } from '../api/client.ts'
import { Notice } from '../design/notice.tsx'
import { listOf } from '../rules/words.ts'
import { isolate } from '../turns/explain.ts'

/** In the lobby of a rematch: who has been offered it, and has not answered. */
export function Awaited({ view }: { view: GameView }): ReactNode {
  const { follows } = view
  const [last, setLast] = useState<GameInfo>()
  useEffect(() => {
    // The lobby works as well without their names.
    if (follows) api.games.get.query({ code: follows, from: 0 }).then(setLast, () => undefined)
  }, [follows])
  const names = last ? awaitedInRematch(last, view).map(({ name }) => isolate(name)) : []
  if (names.length === 0) return null
  return (
    <Notice>
      Waiting for {listOf(names, 'and')} to accept the rematch. Then it starts by itself.
    </Notice>
  )
}
