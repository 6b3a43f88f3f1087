import { type GameView, hasEnded } from '@ladders/api/games'
import { type ReactNode, Suspense, useDeferredValue, useState } from 'react'
import { ButtonLink } from '../design/button.tsx'
import { BarePage, EmptyState, ErrorState, LoadingState } from '../design/states.tsx'
import { type GameClient, GameContext, type Snapshot, useSnapshot } from '../game/client.ts'
import { lazyPart } from '../loading/scripts.ts'
import { PlayScreen } from '../play/play-screen.tsx'
import { useLostSeat } from './lost-seat.ts'

const Lobby = lazyPart(async () => (await import('../lobby/lobby.tsx')).Lobby)
const AfterGame = lazyPart(async () => (await import('../after-game/after-game.tsx')).AfterGame)
const LostSeatDialog = lazyPart(async () => (await import('./lost-seat-dialog.tsx')).LostSeatDialog)

const HOME = (
  <ButtonLink href="/" tone="primary">
    Start a new game
  </ButtonLink>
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

  if (refusal) return <BarePage>{refused(refusal, game.retry)}</BarePage>
  if (!view) return <GameLoading unreachable={unreachable} />
  return (
    <GameContext value={game}>
      <Suspense fallback={<GameLoading />}>
        <Screen snapshot={{ ...snapshot, view }} onOpen={onOpen} />
      </Suspense>
      <Suspense>
        {lost && <LostSeatDialog view={view} lost={lost} onClose={dismissLoss} />}
      </Suspense>
    </GameContext>
  )
}

export function GameLoading({ unreachable }: { unreachable?: boolean }): ReactNode {
  const label = unreachable ? 'The server is not answering. Still trying' : 'Finding your game'
  return (
    <BarePage>
      <LoadingState label={label} />
    </BarePage>
  )
}

interface ScreenProps extends Pick<GameScreensProps, 'onOpen'> {
  snapshot: Snapshot & { view: GameView }
}

/** Whichever screen a game calls for: its lobby, play, or how it went. */
function Screen({ snapshot, onOpen }: ScreenProps): ReactNode {
  const { view, live } = snapshot
  // Whoever was here before the end sees the last move played out.
  const [endedOnArrival] = useState(hasEnded(view.status))
  const [playedOut, setPlayedOut] = useState(false)
  // The play screen, which says who won, stays until the results have loaded.
  const justEnded = useDeferredValue(playedOut)

  if (view.status === 'lobby') return <Lobby view={view} live={live} />
  if (!view.state) {
    return (
      <BarePage>
        <EmptyState heading="h1" title="This game never started" action={HOME}>
          {view.status === 'stopped' ? 'An admin closed its lobby.' : 'Its lobby has closed.'}
        </EmptyState>
      </BarePage>
    )
  }
  if (endedOnArrival || justEnded) {
    return <AfterGame view={view} justEnded={justEnded} onOpen={onOpen} />
  }
  return <PlayScreen {...snapshot} onEnd={() => setPlayedOut(true)} />
}

function refused(
  { code, message }: { code: string; message: string },
  retry: () => void,
): ReactNode {
  if (code !== 'game-not-found' && code !== 'invalid-input') {
    return (
      <ErrorState heading="h1" title="This game cannot be shown" onRetry={retry}>
        {message}
      </ErrorState>
    )
  }
  return (
    <EmptyState
      heading="h1"
      mood="dizzy"
      title="No game has that code"
      action={
        <ButtonLink href="/" tone="primary">
          Try another code
        </ButtonLink>
      }
    >
      Check the code with whoever sent it. It has eight letters and numbers.
    </EmptyState>
  )
}
