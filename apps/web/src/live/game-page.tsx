'use client'

import { type ReactNode, useEffect, useEffectEvent, useState } from 'react'
import { api } from '../api/client.ts'
import { isPassing, messageOf, refusalOf, retryDelayAfter } from '../api/errors.ts'
import { Button } from '../design/button.tsx'
import { BarePage, ErrorState } from '../design/states.tsx'
import { type GameAddress, gamePath, readAddress } from '../game/links.ts'
import { pause } from '../loading/build.ts'
import { GameLoading, GameScreens } from './game-screens.tsx'
import { serverGame } from './server-game.ts'

/** The page behind `/g/CODE`. It follows the address, and takes up a seat that the link offers. */
export function GamePage(): ReactNode {
  const [address, setAddress] = useState<GameAddress & { visit: number }>()

  useEffect(() => {
    const follow = () => {
      if (/^\/g\b/.test(location.pathname)) {
        setAddress({ ...readAddress(location.href), visit: performance.now() })
      }
    }
    follow()
    // A change of the fragment alone sends this too.
    addEventListener('popstate', follow)
    return () => removeEventListener('popstate', follow)
  }, [])

  function open(code: string, how: 'pushState' | 'replaceState'): void {
    history[how](null, '', gamePath(code))
    scrollTo(0, 0)
    setAddress({ code, visit: performance.now() })
  }

  if (!address) return <GameLoading />
  const { code, token, visit } = address
  return token ? (
    <SeatClaim key={visit} code={code} token={token} onDone={() => open(code, 'replaceState')} />
  ) : (
    <GameAt key={code} code={code} onOpen={(next) => open(next, 'pushState')} />
  )
}

/** Decides where the game with a code runs. Nothing below this knows. */
function GameAt({ code, onOpen }: { code: string; onOpen: (code: string) => void }): ReactNode {
  const [game] = useState(() => serverGame(code))
  return <GameScreens game={game} onOpen={onOpen} />
}

/** Takes a seat, for as long as that takes. The token stays in the address until it has been used. */
function SeatClaim({
  code,
  token,
  onDone,
}: {
  code: string
  token: string
  onDone: () => void
}): ReactNode {
  const [failure, setFailure] = useState<{ error: unknown }>()
  const [round, setRound] = useState(0)

  const done = useEffectEvent(onDone)
  useEffect(() => {
    let wanted = true
    api.games.claimSeat.mutate({ code, token }).then(
      () => wanted && done(),
      async (error) => {
        setFailure({ error })
        if (!isPassing(error)) return
        await pause(retryDelayAfter(error))
        setRound(round + 1)
      },
    )
    return () => {
      wanted = false
    }
  }, [code, token, round])

  if (!failure || isPassing(failure.error))
    return <GameLoading unreachable={failure !== undefined} />
  const isDead = ['invalid-token', 'game-not-found'].includes(refusalOf(failure.error)?.code ?? '')
  const ways = (
    <>
      {!isDead && (
        <Button tone="primary" onClick={() => setRound(round + 1)}>
          Try again
        </Button>
      )}
      <Button onClick={onDone}>Open the game anyway</Button>
    </>
  )
  return (
    <BarePage>
      <ErrorState heading="h1" title="That seat could not be taken" action={ways}>
        {messageOf(failure.error)}
      </ErrorState>
    </BarePage>
  )
}
