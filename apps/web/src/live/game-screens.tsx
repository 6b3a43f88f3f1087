import { hasEnded } from '@ladders/api/games'
import { type ReactNode, Suspense, useEffect, useEffectEvent, useState } from 'react'
import { ButtonLink } from '../design/button.tsx'
import { EmptyState, ErrorState, LoadingState } from '../design/states.tsx'
import { lazyPart } from '../loading/scripts.ts'
import { Table } from '../play/table.tsx'
import { BarePage } from '../shell/bare-page.tsx'
import { useLiveGame } from './use-live-game.ts'
import { useWitness } from './witness.ts'

const Lobby = lazyPart(async () => (await import('../lobby/lobby.tsx')).Lobby)
const AfterGame = lazyPart(async () => (await import('../after-game/after-game.tsx')).AfterGame)

const HOME = (
  <ButtonLink href="/" tone="primary">
    Start a new game
  </ButtonLink>
)

/** Shows whichever screen a game calls for: its lobby, the table, or how it went. */
export function GameScreens({
  code,
  onRematch,
}: {
  code: string
  onRematch: (code: string) => void
}): ReactNode {
  const [snapshot, game] = useLiveGame(code)
  const { view, live, unreachable, refusal } = snapshot
  useWitness(view, live)

  // Whoever was here before the end sees the last move played out, and is brought to the rematch.
  const [arrival, setArrival] = useState(view)
  if (view && !arrival) setArrival(view)
  const [playedOut, setPlayedOut] = useState(false)
  const rematch = arrival?.rematch === null ? view?.rematch : null
  const follow = useEffectEvent(onRematch)
  useEffect(() => {
    if (rematch) follow(rematch)
  }, [rematch])

  if (refusal) return <BarePage>{refused(refusal, game.connect)}</BarePage>
  const loading = (
    <BarePage>
      <LoadingState
        label={unreachable ? 'The server is not answering. Still trying' : 'Finding your game'}
      />
    </BarePage>
  )
  if (!view || !arrival) return loading
  if (view.status === 'lobby') {
    return (
      <Suspense fallback={loading}>
        <Lobby view={view} live={live} />
      </Suspense>
    )
  }
  if (!view.state) {
    return (
      <BarePage>
        <EmptyState heading="h1" title="This game never started" action={HOME}>
          {view.status === 'stopped' ? 'An admin closed its lobby.' : 'Its lobby has closed.'}
        </EmptyState>
      </BarePage>
    )
  }
  if (hasEnded(arrival.status) || playedOut) {
    return (
      <Suspense fallback={loading}>
        <AfterGame view={view} justEnded={playedOut} onRematch={onRematch} />
      </Suspense>
    )
  }
  return (
    <Table {...snapshot} view={view} onRoll={() => game.roll()} onEnd={() => setPlayedOut(true)} />
  )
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
    <EmptyState heading="h1" mood="dizzy" title="No game has that code" action={HOME}>
      Check the code with whoever sent it. It has eight letters and numbers.
    </EmptyState>
  )
}
