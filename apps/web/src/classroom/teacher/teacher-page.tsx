import { type ReactNode, Suspense, useEffect, useState } from 'react'
import { lazyComponent } from '../../browser/loading/scripts.ts'
import { Button, ButtonLink } from '../../design/button.tsx'
import { Dialog } from '../../design/dialog.tsx'
import { BarePage, LoadingState } from '../../design/loading-state.tsx'
import { EmptyState } from '../../design/states.tsx'
import { codeIn, gamePath } from '../../game/links.ts'
import { GameLoading } from '../../game/online/game-loading.tsx'
import { GameRefused } from '../../game/online/no-game.tsx'
import { teacherText } from '../../language/teacher-text.ts'
import { racePath } from '../links.ts'
import { useRace } from '../race-subscription.ts'
import { Projector } from './projector/projector.tsx'

const { say } = teacherText

const ReportPage = lazyComponent(async () => (await import('./report/report-page.tsx')).ReportPage)
const SignIn = lazyComponent(async () => (await import('./account.tsx')).SignIn)

interface Address {
  code: string
  report: boolean
}

/** The page behind `/t/CODE`: the projector, or with `?report` the report. */
export function TeacherPage(): ReactNode {
  const [address, setAddress] = useState<Address>()
  useEffect(() => {
    setAddress({
      code: codeIn(location.pathname),
      report: new URLSearchParams(location.search).has('report'),
    })
  }, [])
  return address ? <RaceAt {...address} /> : <GameLoading />
}

function RaceAt({ code, report }: Address): ReactNode {
  const { view, live, unreachable, refusal, clockSkew, retry } = useRace(code)
  const isTable = refusal?.code === 'not-a-race'
  useEffect(() => {
    if (isTable) location.replace(gamePath(code))
  }, [isTable, code])

  if (refusal && !isTable) return <GameRefused refusal={refusal} onRetry={retry} />
  if (!view) return <GameLoading unreachable={unreachable} />
  if (view.role !== 'teacher') return <NotTheTeacher code={code} />
  return (
    <Suspense fallback={<GameLoading />}>
      {report ? <ReportPage {...{ view, live }} /> : <Projector {...{ view, live, clockSkew }} />}
    </Suspense>
  )
}

/** For a pupil with the wrong link, or the teacher on a device that does not know them. */
function NotTheTeacher({ code }: { code: string }): ReactNode {
  const [isSigningIn, setIsSigningIn] = useState(false)
  const ways = (
    <>
      <ButtonLink href={racePath(code)} tone="primary">
        {say('teach.asPupil')}
      </ButtonLink>
      <Button onClick={() => setIsSigningIn(true)}>{say('teach.signIn')}</Button>
    </>
  )
  return (
    <BarePage>
      <EmptyState heading="h1" title={say('teach.notYours')} action={ways}>
        {say('teach.notYoursText')}
      </EmptyState>
      <Dialog open={isSigningIn} onClose={() => setIsSigningIn(false)} title={say('teach.signIn')}>
        <Suspense fallback={<LoadingState />}>
          <SignIn />
        </Suspense>
      </Dialog>
    </BarePage>
  )
}
