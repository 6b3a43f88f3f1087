import { type ReactNode, Suspense, useEffect, useState } from 'react'
import { lazyComponent } from '../../browser/loading/scripts.ts'
import { codeIn } from '../../game/links.ts'
import { GameLoading } from '../../game/online/game-loading.tsx'
import { GameRefused } from '../../game/online/no-game.tsx'
import { racePath } from '../links.ts'
import { useRace } from '../race-subscription.ts'
import { Projector } from './projector/projector.tsx'

const ReportPage = lazyComponent(async () => (await import('./report/report-page.tsx')).ReportPage)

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
  const isOutsider = view ? view.role !== 'teacher' : refusal?.code === 'not-a-race'
  useEffect(() => {
    if (isOutsider) location.replace(racePath(code))
  }, [isOutsider, code])

  if (refusal && !isOutsider) return <GameRefused refusal={refusal} onRetry={retry} />
  if (view?.role !== 'teacher') return <GameLoading unreachable={unreachable} />
  return (
    <Suspense fallback={<GameLoading />}>
      {report ? <ReportPage {...{ view, live }} /> : <Projector {...{ view, live, clockSkew }} />}
    </Suspense>
  )
}
