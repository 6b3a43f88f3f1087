import { hasEnded } from '@ladders/protocol'
import { type RaceReport, raceMinutes, type TeacherView } from '@ladders/protocol/race'
import { useQuery } from '@tanstack/react-query'
import { Presentation } from 'lucide-react'
import { memo, type ReactNode, useMemo, useState } from 'react'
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
import { GuestNotice } from '../account.tsx'
import { raceDate, raceName } from '../races.ts'
import { DeleteButton, ReportActions } from './actions.tsx'
import { Details, type Subject } from './details.tsx'
import { columnsOf, percentRight } from './figures.ts'
import { Grid } from './grid.tsx'
import { PupilsTable, QuestionsTable } from './tables.tsx'

const { say } = teacherText

/** While pupils answer, the report is read again this often. */
const REFRESH_MS = 3000

const PARTS = ['questions', 'pupils', 'grid'] as const
const QUESTION_ORDERS = ['missed', 'set'] as const
const PUPIL_ORDERS = ['name', 'share', 'ahead'] as const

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
  const date = raceDate(view.startedAt ?? view.createdAt)
  const minutes = raceMinutes(view)
  return (
    <div className="flex flex-col gap-4">
      <PageHeading
        title={<bdi>{raceName(report)}</bdi>}
        intro={say('teach.listing', { date, pupils: report.pupils.length, minutes })}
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
  const [part, setPart] = useState<(typeof PARTS)[number]>('questions')
  const [questionOrder, setQuestionOrder] = useState<(typeof QUESTION_ORDERS)[number]>('missed')
  const [pupilOrder, setPupilOrder] = useState<(typeof PUPIL_ORDERS)[number]>('name')
  const [subject, onOpen] = useState<Subject>()
  const columns = useMemo(() => columnsOf(report, questionOrder), [report, questionOrder])
  return (
    <>
      <div className="flex flex-wrap items-end justify-between gap-3 print:hidden">
        <Segmented
          hideLabel
          label={say('report.parts')}
          value={part}
          onChange={setPart}
          options={PARTS.map((value) => ({ value, label: say('report.part', { part: value }) }))}
          className="w-full sm:w-80"
        />
        {part === 'pupils' ? (
          <SortBy orders={PUPIL_ORDERS} value={pupilOrder} onChange={setPupilOrder} />
        ) : (
          <SortBy orders={QUESTION_ORDERS} value={questionOrder} onChange={setQuestionOrder} />
        )}
      </div>
      <p className="text-muted text-sm print:hidden">{say('report.hint', { part })}</p>
      {part === 'questions' && <QuestionsTable key={questionOrder} {...{ columns, onOpen }} />}
      {part === 'pupils' && <PupilsTable {...{ report, onOpen }} order={pupilOrder} />}
      {part === 'grid' && <Grid {...{ report, columns, onOpen }} />}
      {subject && <Details {...{ subject, report, columns }} onClose={() => onOpen(undefined)} />}
    </>
  )
})

function SortBy<Order extends string>({
  orders,
  ...choice
}: {
  orders: readonly Order[]
  value: Order
  onChange: (order: Order) => void
}): ReactNode {
  return (
    <Segmented
      label={say('report.sort')}
      {...choice}
      options={orders.map((order) => ({ value: order, label: say('report.sortBy', { order }) }))}
      className="max-sm:w-full"
    />
  )
}
