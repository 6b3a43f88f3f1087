import { type ReactNode, useEffect, useEffectEvent, useState } from 'react'
import { api } from '../../api/client.ts'
import { isPassing, messageOf, refusalOf, retryDelayAfter } from '../../api/errors.ts'
import { pause } from '../../browser/loading/build.ts'
import { Button } from '../../design/button.tsx'
import { BarePage } from '../../design/loading-state.tsx'
import { ErrorState } from '../../design/states.tsx'
import { frameText } from '../../language/frame-text.ts'
import { lobbyText } from '../../language/lobby-text.ts'
import { GameLoading } from './game-loading.tsx'

/** Takes a seat, for as long as that takes. The token stays in the address until it has been used. */
export function SeatClaim({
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
          {frameText.say('frame.retry')}
        </Button>
      )}
      <Button onClick={onDone}>{lobbyText.say('lobby.openAnyway')}</Button>
    </>
  )
  return (
    <BarePage>
      <ErrorState heading="h1" title={lobbyText.say('lobby.seatNotTaken')} action={ways}>
        {messageOf(failure.error)}
      </ErrorState>
    </BarePage>
  )
}
