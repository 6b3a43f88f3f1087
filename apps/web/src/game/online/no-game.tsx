import type { GameStatus } from '@ladders/protocol'
import { type ReactNode, useEffect } from 'react'
import type { Refusal } from '../../api/errors.ts'
import { ButtonLink } from '../../design/button.tsx'
import { BarePage } from '../../design/loading-state.tsx'
import { EmptyState, ErrorState } from '../../design/states.tsx'
import { deviceText } from '../../language/device-text.ts'
import { lobbyText } from '../../language/lobby-text.ts'
import { codeIn, racePath } from '../links.ts'
import { GameLoading } from './game-loading.tsx'

const { say } = lobbyText

export function NeverStarted({ status }: { status: GameStatus }): ReactNode {
  return (
    <BarePage>
      <EmptyState
        heading="h1"
        title={say('lobby.neverStarted')}
        action={homeLink(say('lobby.startNew'))}
      >
        {status === 'stopped' ? say('lobby.closedByAdmin') : say('lobby.closed')}
      </EmptyState>
    </BarePage>
  )
}

export function GameRefused({
  refusal,
  onRetry,
}: {
  refusal: Refusal
  onRetry: () => void
}): ReactNode {
  const isRace = refusal.code === 'is-a-race'
  useEffect(() => {
    // In place of this page, so that Back does not come here only to be sent on again.
    if (isRace) location.replace(racePath(codeIn(location.pathname)))
  }, [isRace])
  if (isRace) return <GameLoading />
  if (refusal.code === 'device.missing') {
    return (
      <BarePage>
        <EmptyState
          heading="h1"
          mood="dizzy"
          title={deviceText.say('device.notHere')}
          action={homeLink(say('lobby.startNew'))}
        >
          {deviceText.say('device.missing')}
        </EmptyState>
      </BarePage>
    )
  }
  return (
    <BarePage>
      {['game-not-found', 'invalid-input'].includes(refusal.code) ? (
        <EmptyState
          heading="h1"
          mood="dizzy"
          title={say('lobby.noGame')}
          action={homeLink(say('lobby.anotherCode'))}
        >
          {say('lobby.noGameMeans')}
        </EmptyState>
      ) : (
        <ErrorState heading="h1" title={say('lobby.cannotShow')} onRetry={onRetry}>
          {refusal.message}
        </ErrorState>
      )}
    </BarePage>
  )
}

function homeLink(words: string): ReactNode {
  return (
    <ButtonLink href="/" tone="primary">
      {words}
    </ButtonLink>
  )
}
