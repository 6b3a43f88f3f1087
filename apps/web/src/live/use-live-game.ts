import { useEffect, useState, useSyncExternalStore } from 'react'
import { currentPerson, onStoredChange } from '../device/stored.ts'
import { LiveGame, type Snapshot } from './live-game.ts'

/** A page hidden for longer than this may have slept, and its socket may be dead unnoticed. */
const NAP_MS = 2000

/** Follows a game for as long as the component lives. Key the component by the code. */
export function useLiveGame(code: string): [Snapshot, LiveGame] {
  const [game] = useState(() => new LiveGame(code))

  useEffect(() => {
    const listening = new AbortController()
    const { signal } = listening
    let hiddenAt = Date.now()
    const onVisibility = () => {
      if (document.hidden) hiddenAt = Date.now()
      else if (Date.now() - hiddenAt > NAP_MS) void game.connect()
    }
    document.addEventListener('visibilitychange', onVisibility, { signal })
    // Neither event says whether this server can be reached. Trying does.
    addEventListener('online', game.connect, { signal })
    addEventListener('offline', game.connect, { signal })
    const stopListening = onStoredChange(() => {
      if (game.read().refusal?.code === 'signed-out' && !currentPerson()?.signedOut) {
        void game.connect()
      }
    })
    void game.connect()
    return () => {
      stopListening()
      listening.abort()
      game.close()
    }
  }, [game])

  return [useSyncExternalStore(game.listen, game.read, game.read), game]
}
