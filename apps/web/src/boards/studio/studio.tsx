'use client'

import { type ReactNode, useMemo, useState } from 'react'
import { Queries } from '../../api/queries.tsx'
import { LoadingState } from '../../design/loading-state.tsx'
import { FieldFaults, useFieldFaults } from '../../design/number-field.tsx'
import { PageShell } from '../../design/shell/page-shell.tsx'
import { UndoButtons } from '../../design/undo-buttons.tsx'
import { studioText } from '../../language/studio-text.ts'
import { Actions } from './actions.tsx'
import { SkillCard } from './choices/skill-card.tsx'
import type { History } from './draft/history.ts'
import { OtherDrafts } from './draft/other-drafts.tsx'
import { changeHistory, useDraftHistory } from './draft/store.ts'
import { Canvas } from './editor/canvas.tsx'
import { FaultList } from './editor/fault-list.tsx'
import { faultOfProblem, faultsOf } from './editor/faults.ts'
import { SquareInspector } from './editor/square-inspector.tsx'
import { useEditor } from './editor/use-editor.ts'
import { Headline } from './figures/headline.tsx'
import { QuestionsCard } from './figures/questions-card.tsx'
import { useFigures } from './figures/use-figures.ts'
import { useSaveStatus } from './sharing/use-save-status.ts'
import { SideTabs } from './side-tabs.tsx'
import { Title } from './title.tsx'

const { say } = studioText

export function Studio(): ReactNode {
  const history = useDraftHistory()
  return (
    <PageShell>
      <h1 className="sr-only">{say('studio.title')}</h1>
      <Queries>{history ? <OpenStudio history={history} /> : <LoadingState />}</Queries>
    </PageShell>
  )
}

function OpenStudio({ history }: { history: History }): ReactNode {
  const draft = history.present
  const [players, setPlayers] = useState(2)
  const [fieldFault, report] = useFieldFaults()
  const status = useSaveStatus(history)
  const editor = useEditor(draft.board)
  const boardFaults = useMemo(() => faultsOf(editor.shown), [editor.shown])
  const isValid = boardFaults.length === 0
  const latest = useFigures({ board: editor.shown, rules: draft.rules }, players, isValid)
  const sameSize = latest.figures?.board.size === draft.board.size ? latest.figures : undefined
  const figures = isValid ? sameSize : undefined
  const problem = figures?.problem
  const faults = useMemo(
    () => (problem ? [faultOfProblem(problem)] : boardFaults),
    [problem, boardFaults],
  )
  // A fault that a drag merely passes over shows on the board, and leaves the rest of the page still.
  const [settled, setSettled] = useState(faults)
  if (!editor.hold && settled !== faults) setSettled(faults)
  const toMend = settled.length + (draft.unread?.length ?? 0)
  const obstacle = fieldFault ?? (toMend > 0 ? say('studio.toMend', { count: toMend }) : undefined)

  return (
    <div className="flex flex-col gap-3">
      <div className="flex flex-wrap items-center justify-between gap-x-6">
        <Title {...{ history, status, obstacle }} length={figures?.length} />
        <Actions {...{ history, status, players }} canPlay={!obstacle} onPlayers={setPlayers} />
      </div>
      <div className="grid grid-cols-1 items-start gap-x-6 gap-y-2 lg:grid-cols-[minmax(0,1fr)_30rem]">
        <div className="lg:sticky lg:top-3">
          <Canvas
            {...{ editor, isValid, faults, figures }}
            rules={draft.rules}
            tools={<UndoButtons steps={history} onStep={changeHistory} />}
          />
        </div>
        <div className="flex flex-col gap-4">
          <FieldFaults value={report}>
            {editor.square !== null && (
              <div className="lg:hidden">
                <SquareInspector key={draft.key} board={draft.board} editor={editor} />
              </div>
            )}
            <Headline {...{ latest, isValid, players }} onPlayers={setPlayers} />
            <FaultList faults={settled} draft={draft} />
            {draft.rules.choose && (
              <SkillCard board={editor.shown} rules={draft.rules} isValid={isValid} />
            )}
            {draft.rules.ask && <QuestionsCard figures={figures} />}
            <SideTabs
              draft={draft}
              {...{ editor, players }}
              figures={editor.hold ? sameSize : figures}
            />
          </FieldFaults>
          <OtherDrafts history={history} />
        </div>
      </div>
    </div>
  )
}
