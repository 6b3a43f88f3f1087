import { hasEnded } from '@ladders/protocol'
import { RACE_LIMITS, type RaceReport, type TeacherView } from '@ladders/protocol/race'
import { Download, Flag, Printer, Trash2 } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { api } from '../../../api/client.ts'
import { useAction } from '../../../api/use-action.ts'
import { fileName, saveFile } from '../../../browser/save-file.ts'
import { Button } from '../../../design/button.tsx'
import { Notice } from '../../../design/notice.tsx'
import { ConfirmRequest } from '../../../game/lobby/confirm-request.tsx'
import { askingText } from '../../../language/asking-text.ts'
import { teacherText } from '../../../language/teacher-text.ts'
import { raceMostMissed } from '../races.ts'
import { reportCsv } from './csv.ts'

const { say } = teacherText

/** What a teacher does next: race again on what was missed, or take the results away. */
export function ReportActions({
  view,
  report,
}: {
  view: TeacherView
  report: RaceReport
}): ReactNode {
  const { code } = view
  const { run, busy, error } = useAction()
  const canRaceMissed = hasEnded(view.status) && report.right < report.answered

  async function download(part: 'questions' | 'pupils'): Promise<void> {
    // What is on screen can be a few seconds behind, and a file must not be.
    const latest = report.version < view.version ? await api.races.report.query({ code }) : report
    const title = [
      code,
      say('report.part', { part }),
      askingText.questionsName(report.questionsName),
    ].join(' ')
    saveFile(
      fileName(title, code, 'csv'),
      new Blob([reportCsv(latest, part)], { type: 'text/csv' }),
    )
  }

  return (
    <div className="flex flex-wrap gap-2.5 max-sm:*:grow max-sm:*:px-2 max-sm:*:text-sm print:hidden">
      {canRaceMissed && (
        <Button
          tone="primary"
          icon={Flag}
          className="max-sm:w-full"
          busy={busy === 'race'}
          onClick={() => run(() => raceMostMissed(view), 'race')}
        >
          {say('report.raceMissed')}
        </Button>
      )}
      {(['questions', 'pupils'] as const).map((part) => (
        <Button
          key={part}
          icon={Download}
          busy={busy === part}
          onClick={() => run(() => download(part), part)}
        >
          {say('report.csv', { part })}
        </Button>
      ))}
      <Button icon={Printer} className="max-sm:hidden" onClick={() => print()}>
        {say('report.print')}
      </Button>
      {error && (
        <Notice tone="error" className="w-full">
          {error}
        </Notice>
      )}
    </div>
  )
}

export function DeleteButton({ code }: { code: string }): ReactNode {
  const [asking, setAsking] = useState(false)
  return (
    <div className="flex flex-wrap items-center gap-x-4 gap-y-2 print:hidden">
      <Button icon={Trash2} onClick={() => setAsking(true)}>
        {say('report.delete')}
      </Button>
      <p className="text-muted text-sm">{say('teach.erased', { days: RACE_LIMITS.nameDays })}</p>
      {asking && (
        <ConfirmRequest
          title={say('report.deleteTitle')}
          description={say('report.deleteWarning')}
          action={say('report.deleteAction')}
          request={() => api.races.deleteReport.mutate({ code })}
          onClose={() => setAsking(false)}
        />
      )}
    </div>
  )
}
