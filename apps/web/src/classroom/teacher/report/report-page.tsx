import { hasEnded } from '@ladders/protocol'
import type { RaceReport, TeacherView } from '@ladders/protocol/race'
import { useQuery } from '@tanstack/react-query'
import { Presentation } from 'lucide-react'
import { memo, type ReactNode, useState } from 'react'
import { messageOf } from '../../../api/errors.ts'
import { Queries, trpc } from '../../../api/queries.tsx'
import { ButtonLink } from '../../../design/button.tsx'
import { LoadingState } from '../../../design/loading-state.tsx'
import { Notice } from '../../../design/notice.tsx'
import { Segmented } from '../../../design/segmented.tsx'
import { PageHeading } from '../../../design/shell/page-heading.tsx'
import { PageShell } from '../../../design/shell/page-shell.tsx'
import { EmptyState, ErrorState } from '../../../design/states.tsx'
import { ConnectionBadge } from '../../../game/connection-badge.tsx'
import { teacherText } from '../../../language/teacher-text.ts'
import { projectorPath } from '../../links.ts'
import { GuestNotice } from '../guest-notice.tsx'
import { dateOf, raceName } from '../races.ts'
import { DeleteButton, ReportActions } from './actions.tsx'
import { percentRight } from './figures.ts'
import { Grid } from './grid.tsx'
import { PupilsTable, QuestionsTable } from './tables.tsx'

const { say } = teacherText

/** While pupils answer, the report is read again this often. */
const REFRESH_MS = 3000

const PARTS = { questions: QuestionsTable, pupils: PupilsTable, grid: Grid }

interface ReportPageProps {
  view: TeacherView
  live: boolean
}

/** A race's report, live and afterwards. */
export function ReportPage({ view, live }: ReportPageProps): ReactNode {
  const newRace = (
    <ButtonLink href="/teach" tone="primary">
      {say('projector.newRace')}
    </ButtonLink>
  )
  return (
    <PageShell>
      {view.reportDeleted ? (
        <EmptyState heading="h1" title={say('report.deleted')} action={newRace}>
          {say('report.deletedText')}
        </EmptyState>
      ) : (
        <Queries>
          <Report {...{ view, live }} />
        </Queries>
      )}
    </PageShell>
  )
}

function Report({ view, live }: ReportPageProps): ReactNode {
  const { code, status, version } = view
  const {
    data: report,
    error,
    refetch,
  } = useQuery(
    trpc.races.report.queryOptions(
      { code },
      { refetchInterval: ({ state }) => (state.data?.version ?? 0) < version && REFRESH_MS },
    ),
  )
  const ended = hasEnded(status)
  if (!report) {
    return error ? (
      <ErrorState heading="h1" onRetry={refetch}>
        {messageOf(error)}
      </ErrorState>
    ) : (
      <LoadingState />
    )
  }
  const date = dateOf(view.startedAt ?? view.createdAt)
  return (
    <div className="flex flex-col gap-4">
      <PageHeading
        title={<bdi>{raceName(report)}</bdi>}
        intro={say('teach.listing', { date, pupils: report.pupils.length, minutes: view.minutes })}
        actions={
          <div className="flex items-center gap-3 print:hidden">
            {!ended && <ConnectionBadge live={live} />}
            <ButtonLink href={projectorPath(code)} icon={Presentation}>
              {say('projector.title')}
            </ButtonLink>
          </div>
        }
      />
      {error && <Notice tone="warning">{say('report.stale', { reason: messageOf(error) })}</Notice>}
      {report.namesErased && <Notice>{say('report.erased')}</Notice>}
      {report.answered === 0 ? (
        <EmptyState title={say('report.empty', { ended })} />
      ) : (
        <>
          <p className="font-bold text-lg leading-snug">
            {say('report.summary', {
              answered: report.answered,
              percent: percentRight(report),
              met: report.questions.length,
              count: report.questionCount,
            })}
          </p>
          <ReportActions {...{ view, report }} />
          <Results report={report} />
        </>
      )}
      <GuestNotice />
      {ended && <DeleteButton code={code} />}
    </div>
  )
}

/** Rendered again for a new report, and not for each move of the race. */
const Results = memo(function Results({ report }: { report: RaceReport }): ReactNode {
  const [part, setPart] = useState<keyof typeof PARTS>('questions')
  const Part = PARTS[part]
  return (
    <>
      <Segmented
        hideLabel
        label={say('report.parts')}
        value={part}
        onChange={setPart}
        options={(['questions', 'pupils', 'grid'] as const).map((value) => ({
          value,
          label: say('report.part', { part: value }),
        }))}
        className="sm:max-w-md print:hidden"
      />
      <Part report={report} />
    </>
  )
})
