import { Library } from 'lucide-react'
import { useRouter } from 'next/router'
import { type ReactNode, useEffect, useState } from 'react'
import { Queries } from '../../../api/queries.tsx'
import { useQueryFields } from '../../../browser/address.ts'
import { ButtonLink } from '../../../design/button.tsx'
import { LoadingState } from '../../../design/loading-state.tsx'
import { PageShell } from '../../../design/shell/page-shell.tsx'
import { teacherText } from '../../../language/teacher-text.ts'
import { MyRaces, RaceUnderWay } from './my-races.tsx'
import { RaceForm } from './race-form.tsx'

const { say } = teacherText

/** The one way in for teachers: a new race, and those that they have held. */
export function TeachPage(): ReactNode {
  const { isReady } = useRouter()
  const set = useQueryFields().get('set')
  // The form starts from the address and from what the browser keeps, which the exported page lacks.
  const [running, setRunning] = useState(false)
  useEffect(() => setRunning(isReady), [isReady])
  const sets = (
    <ButtonLink href="/questions" icon={Library}>
      {say('teach.mySets')}
    </ButtonLink>
  )
  return (
    <PageShell title={say('teach.title')} intro={say('teach.intro')} actions={sets}>
      {running ? (
        <Queries>
          <RaceUnderWay />
          <RaceForm key={set} set={set} />
          <MyRaces />
        </Queries>
      ) : (
        <LoadingState />
      )}
    </PageShell>
  )
}
