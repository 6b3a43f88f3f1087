import {
  applyEvent,
  type GameRecord,
  type GameView,
  hasEnded,
  setupOf,
  viewOf,
} from '@ladders/api/games'
import { replay } from '@ladders/engine'
import { useEffect, useMemo, useState } from 'react'
import { openSocket } from '../../api/socket.ts'

/** Altered rows can hold a roll that the rules refuse. The game is then shown up to that roll. */
function replayable(record: GameRecord): GameView {
  const { board, rules } = setupOf(record)
  const played = replay(board, rules, record.seats.length, record.turns)
  const sound = !played.ok && 'index' in played.error ? played.error.index : undefined
  return viewOf({ ...record, turns: record.turns.slice(0, sound) })
}

/** A game as it was read, kept up to date until it ends. `live` is whether that is working. */
export function useGame(record: GameRecord): { view: GameView; live: boolean } {
  const read = useMemo(() => replayable(record), [record])
  const [followed, setFollowed] = useState(read)
  const [live, setLive] = useState(false)

  useEffect(() => {
    if (hasEnded(read.status)) return
    let view = read
    const socket = openSocket()
    const subscription = socket.api.admin.games.watch.subscribe(
      { code: read.code, lastEventId: String(read.version) },
      {
        onData({ data }) {
          view = applyEvent(view, data)
          setFollowed(view)
          setLive(true)
        },
        onError: () => setLive(false),
        onConnectionStateChange: ({ error }) => error && setLive(false),
      },
    )
    return () => {
      subscription.unsubscribe()
      socket.close()
    }
  }, [read])

  return { view: followed.version > read.version ? followed : read, live }
}
