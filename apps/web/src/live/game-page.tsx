'use client'

import { type ReactNode, useEffect, useState } from 'react'
import { api } from '../api/client.ts'
import { messageOf } from '../api/errors.ts'
import { Button } from '../design/button.tsx'
import { ErrorState, LoadingState } from '../design/states.tsx'
import { BarePage } from '../shell/bare-page.tsx'
import { GameScreens } from './game-screens.tsx'
import { codeIn, gamePath } from './links.ts'

/** The page behind `/g/CODE`. It reads the address, and takes up a seat that the link offers. */
export function GamePage(): ReactNode {
  const [code, setCode] = useState<string>()
  const [claimError, setClaimError] = useState<string>()

  useEffect(() => {
    async function open(): Promise<void> {
      const named = codeIn(location.pathname)
      const token = new URLSearchParams(location.hash.slice(1)).get('seat')
      if (token) {
        await api.games.claimSeat.mutate({ code: named, token }).then(
          () => history.replaceState(null, '', gamePath(named)),
          (error) => setClaimError(messageOf(error)),
        )
      }
      setCode(named)
    }
    void open()
    addEventListener('hashchange', open)
    return () => removeEventListener('hashchange', open)
  }, [])

  function goTo(next: string): void {
    history.replaceState(null, '', gamePath(next))
    setClaimError(undefined)
    setCode(next)
  }

  if (code === undefined) {
    return (
      <BarePage>
        <LoadingState label="Finding your game" />
      </BarePage>
    )
  }
  if (claimError) {
    const watch = <Button onClick={() => goTo(code)}>Open the game anyway</Button>
    return (
      <BarePage>
        <ErrorState heading="h1" title="That seat could not be taken" action={watch}>
          {claimError}
        </ErrorState>
      </BarePage>
    )
  }
  return <GameScreens key={code} code={code} onRematch={goTo} />
}
