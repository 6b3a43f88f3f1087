import { type GameView, hasEnded, isUnderWay } from '@ladders/protocol'
import { type ReactNode, Suspense, useDeferredValue, useState } from 'react'
import { useGameHold, useReloadHold } from '../../browser/loading/build.ts'
import { opensOffline } from '../../browser/loading/offline-copy.ts'
import { lazyComponent } from '../../browser/loading/scripts.ts'
import { type GameClient, GameContext, type Snapshot, useSnapshot } from '../client.ts'
import { countPlaceOf, useIsCounted } from '../counted-games.ts'
import { PlayScreen } from '../play/play-screen.tsx'
import { SeatTokens } from '../seat-tokens.tsx'
import { GameLoading } from './game-loading.tsx'
import { useLostSeat } from './lost-seat.ts'

const Lobby = lazyComponent(
  async () => (await import(/* webpackChunkName: 'lobby' */ '../lobby/lobby.tsx')).Lobby,
)
const AfterGame = lazyComponent(async () => (await import('../results/after-game.tsx')).AfterGame)
const CountingScreen = lazyComponent(
  async () => (await import('../counting/counting-screen.tsx')).CountingScreen,
)
const Celebration = lazyComponent(
  async () => (await import('../counting/celebration.tsx')).Celebration,
)
const GameRefused = lazyComponent(async () => (await import('./no-game.tsx')).GameRefused)
const NeverStarted = lazyComponent(async () => (await import('./no-game.tsx')).NeverStarted)
const LostSeatDialog = lazyComponent(
  async () => (await import('./lost-seat-dialog.tsx')).LostSeatDialog,
)

interface GameScreensProps {
  game: GameClient
  /** Goes to another game. */
  onOpen: (code: string) => void
}

/** Follows a game, and tells the person if they lose their seat in it. */
export function GameScreens({ game, onOpen }: GameScreensProps): ReactNode {
  const snapshot = useSnapshot(game)
  const { view, unreachable, refusal } = snapshot
  const [lost, dismissLoss] = useLostSeat(view)
  useGameHold(!refusal && (!view || isUnderWay(view.status)))

  if (refusal) return <GameRefused refusal={refusal} onRetry={game.retry} />
  if (!view) return <GameLoading unreachable={unreachable} />
  return (
    <GameContext value={game}>
      <SeatTokens seats={view.seats}>
        <Screen snapshot={{ ...snapshot, view }} onOpen={onOpen} />
      </SeatTokens>
      <Suspense>
        {lost && <LostSeatDialog view={view} lost={lost} onClose={dismissLoss} />}
      </Suspense>
    </GameContext>
  )
}

interface ScreenProps extends Pick<GameScreensProps, 'onOpen'> {
  snapshot: Snapshot & { view: GameView }
}

/** Whichever screen a game calls for: its lobby, play, or how it went. */
function Screen({ snapshot, onOpen }: ScreenProps): ReactNode {
  const { view, live } = snapshot
  // Whoever was here before the end sees the last move played out, or finishes counting it.
  const [endedOnArrival] = useState(
    () => hasEnded(view.status) && (countPlaceOf(view)?.index ?? Infinity) >= view.turns.length,
  )
  const isCounted = useIsCounted(view)
  // The screen that is up stays until the other has loaded.
  const Play = useDeferredValue(isCounted) ? CountingScreen : PlayScreen
  const [playedOut, setPlayedOut] = useState(false)
  // The play screen, which says who won, stays until the results have loaded.
  const justEnded = useDeferredValue(playedOut)
  // A new build that has waited for this game can wait for its results too.
  useReloadHold(!endedOnArrival && hasEnded(view.status) && opensOffline())

  if (view.status === 'lobby') return <Lobby view={view} live={live} />
  if (!view.state) return <NeverStarted status={view.status} />
  if (endedOnArrival || justEnded) {
    const inPictures =
      view.seats.length === 1 || (isCounted && view.seats.every(({ mine, bot }) => mine || bot))
    const After = inPictures ? Celebration : AfterGame
    return <After view={view} justEnded={justEnded} onOpen={onOpen} />
  }
  return <Play {...snapshot} onEnd={() => setPlayedOut(true)} />
}
