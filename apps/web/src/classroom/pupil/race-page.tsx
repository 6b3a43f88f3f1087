import { hasEnded } from '@ladders/protocol'
import { type ReactNode, useEffect, useState } from 'react'
import { messageOf, type Refusal, Refused } from '../../api/errors.ts'
import { replaceAddress } from '../../browser/address.ts'
import { useStored } from '../../browser/stored.ts'
import { Button, ButtonLink } from '../../design/button.tsx'
import { BarePage, LoadingState } from '../../design/loading-state.tsx'
import { Mascot } from '../../design/mascot.tsx'
import { codeIn, gamePath } from '../../game/links.ts'
import { pupilText } from '../../language/pupil-text.ts'
import { moveTokenIn, projectorPath, racePath } from '../links.ts'
import { useRace } from '../race-subscription.ts'
import { MessagePage } from './message-page.tsx'
import { NewName } from './new-name.tsx'
import { RaceScreen } from './racing/race-screen.tsx'
import { vouchedRace } from './remembered.ts'
import { Results } from './results.tsx'
import { SeatClaim } from './way-in/seat-claim.tsx'
import { AreYou } from './way-in/someone-else.tsx'
import { WayIn } from './way-in/way-in.tsx'

const { say } = pupilText

/** The page behind `/r/CODE`. */
export function RacePage(): ReactNode {
  const [address, setAddress] = useState<{ code: string; token?: string | undefined }>()
  useEffect(() => {
    const follow = () =>
      setAddress({ code: codeIn(location.pathname), token: moveTokenIn(location.hash) })
    follow()
    // A change of the fragment alone sends this too.
    addEventListener('popstate', follow)
    return () => removeEventListener('popstate', follow)
  }, [])

  if (!address) return <Loading />
  const { code } = address
  function spendToken(): void {
    setAddress({ code })
    void replaceAddress(racePath(code))
  }
  return <Race key={code} code={code} token={address.token} onTokenSpent={spendToken} />
}

interface RaceProps {
  code: string
  /** Of a seat that is to be moved here. */
  token: string | undefined
  onTokenSpent: () => void
}

/** Whichever screen a race calls for, by who is looking. */
function Race({ code, token, onTokenSpent }: RaceProps): ReactNode {
  const race = useRace(code)
  const { view, refusal } = race
  const vouched = useStored(vouchedRace)

  if (refusal) return <RaceRefused code={code} refusal={refusal} onRetry={race.retry} />
  if (!view) return <Loading unreachable={race.unreachable} />
  if (view.role === 'teacher') {
    return (
      <MessagePage title={say('pupil.teacher.title')} intro={say('pupil.teacher.intro')}>
        <ButtonLink href={projectorPath(code)} tone="primary" size="large">
          {say('pupil.teacher.action')}
        </ButtonLink>
      </MessagePage>
    )
  }
  if (token !== undefined) {
    return <SeatClaim key={token} view={view} token={token} onClose={onTokenSpent} />
  }
  if (view.role === 'pupil' && vouched !== view.code && vouched !== view.me.rematch) {
    return <AreYou me={view.me} onYes={() => vouchedRace.write(view.code)} />
  }
  if (view.role === 'onlooker') return <WayIn {...race} view={view} />
  return (
    <>
      {hasEnded(view.status) ? (
        <Results view={view} />
      ) : (
        <RaceScreen key={view.me.seatId} {...race} view={view} />
      )}
      <NewName view={view} />
    </>
  )
}

function Loading({ unreachable = false }: { unreachable?: boolean }): ReactNode {
  return (
    <BarePage>
      <LoadingState label={say('pupil.loading', { unreachable })} />
    </BarePage>
  )
}

interface RaceRefusedProps {
  code: string
  refusal: Refusal
  onRetry: () => void
}

function RaceRefused({ code, refusal, onRetry }: RaceRefusedProps): ReactNode {
  const isTable = refusal.code === 'not-a-race'
  useEffect(() => {
    if (isTable) location.replace(gamePath(code))
  }, [isTable, code])
  if (isTable) return <Loading />

  const picture = <Mascot mood="dizzy" className="w-40 short:hidden" />
  return ['game-not-found', 'invalid-input'].includes(refusal.code) ? (
    <MessagePage
      title={say('pupil.missing.title')}
      intro={say('pupil.missing.intro')}
      picture={picture}
    >
      <ButtonLink href="/" tone="primary" size="large">
        {say('pupil.missing.action')}
      </ButtonLink>
    </MessagePage>
  ) : (
    <MessagePage
      title={say('pupil.refused.title')}
      intro={messageOf(new Refused(refusal))}
      picture={picture}
    >
      <Button tone="primary" size="large" onClick={() => onRetry()}>
        {say('pupil.refused.action')}
      </Button>
    </MessagePage>
  )
}
