'use client'

import { type ReactNode, Suspense, useEffect, useState } from 'react'
import { pushAddress, replaceAddress } from '../../browser/address.ts'
import { useGameHold } from '../../browser/loading/build.ts'
import { lazyComponent } from '../../browser/loading/scripts.ts'
import type { GameClient } from '../client.ts'
import { type GameAddress, gamePath, isDeviceCode, readAddress } from '../links.ts'
import { GameLoading } from './game-loading.tsx'
import { GameScreens } from './game-screens.tsx'
import { serverGame } from './server-game.ts'

const SeatClaim = lazyComponent(async () => (await import('./seat-claim.tsx')).SeatClaim)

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

  async function open(code: string, changeAddress: typeof pushAddress): Promise<void> {
    await changeAddress(gamePath(code))
    scrollTo(0, 0)
    setAddress({ code, visit: performance.now() })
  }

  if (!address) return <Opening />
  const { code, token, visit } = address
  return (
    <Suspense fallback={<Opening />}>
      {token ? (
        <SeatClaim
          key={visit}
          code={code}
          token={token}
          onDone={() => open(code, replaceAddress)}
        />
      ) : (
        <GameAt key={code} code={code} onOpen={(next) => open(next, pushAddress)} />
      )}
    </Suspense>
  )
}

/** A reloaded game is in play while its code loads, too, so a waiting release must not take over. */
function Opening(): ReactNode {
  useGameHold(true)
  return <GameLoading />
}

interface GameAtProps {
  code: string
  onOpen: (code: string) => void
}

const DeviceGameAt = lazyComponent<GameAtProps>(async () => {
  const { deviceGame } = await import(/* webpackChunkName: 'device' */ '../device/device-game.ts')
  return (props) => <FollowedGame {...props} connect={deviceGame} />
})

/** Decides where the game with a code runs. */
function GameAt(props: GameAtProps): ReactNode {
  return isDeviceCode(props.code) ? (
    <DeviceGameAt {...props} />
  ) : (
    <FollowedGame {...props} connect={serverGame} />
  )
}

function FollowedGame({
  code,
  onOpen,
  connect,
}: GameAtProps & { connect: (code: string) => GameClient }): ReactNode {
  const [game] = useState(() => connect(code))
  return <GameScreens game={game} onOpen={onOpen} />
}
