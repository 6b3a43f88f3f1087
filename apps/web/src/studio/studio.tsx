'use client'

import { MAX_TEXT_LENGTH } from '@ladders/engine'
import { type ReactNode, useMemo, useState } from 'react'
import { LoadingState } from '../design/states.tsx'
import { PageShell } from '../shell/page-shell.tsx'
import { Actions } from './actions.tsx'
import { nameOf } from './draft/design.ts'
import type { History } from './draft/history.ts'
import { edit, useHistory } from './draft/store.ts'
import { Canvas } from './editor/canvas.tsx'
import { FaultList } from './editor/fault-list.tsx'
import { faultOfProblem, faultsOf } from './editor/faults.ts'
import { UndoButtons } from './editor/undo-buttons.tsx'
import { useEditor } from './editor/use-editor.ts'
import { Headline } from './insight/headline.tsx'
import { useInsight } from './insight/use-insight.ts'
import { saveStateOf } from './sharing/save.ts'
import { SideTabs } from './side-tabs.tsx'

const SAVE_WORDS = {
  never: 'Draft, kept in this browser',
  changed: 'Changed since you saved',
  saved: 'Saved',
}

export function Studio(): ReactNode {
  const history = useHistory()
  return (
    <PageShell>
      <h1 className="sr-only">Board studio</h1>
      {history ? <Workbench history={history} /> : <LoadingState />}
    </PageShell>
  )
}

function Workbench({ history }: { history: History }): ReactNode {
  const { present: draft, past } = history
  const [players, setPlayers] = useState(2)
  const editor = useEditor(draft.board)
  const boardFaults = useMemo(() => faultsOf(editor.shown), [editor.shown])
  const isValid = boardFaults.length === 0
  const reading = useInsight({ board: editor.shown, rules: draft.rules }, players, isValid)
  const insight =
    isValid && reading.insight?.size === draft.board.size ? reading.insight : undefined
  const faults = insight?.problem ? [faultOfProblem(insight.problem)] : boardFaults
  const before = past.at(-1)
  const replaced = before && before.key !== draft.key && before.board.jumps.length > 0

  return (
    <div className="flex flex-col gap-3">
      <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-2">
        <div className="min-w-0 flex-[1_1_14rem]">
          <input
            aria-label="Board name"
            dir="auto"
            placeholder="Name your board"
            maxLength={MAX_TEXT_LENGTH}
            value={draft.board.name ?? ''}
            onChange={({ target }) =>
              edit({ board: { ...draft.board, name: target.value } }, 'name')
            }
            className="-ml-2 w-full truncate rounded-xl px-2 font-display font-semibold text-2xl placeholder:text-muted hover:bg-well sm:text-3xl"
          />
          <p role="status" aria-label="Draft" className="truncate text-muted text-sm">
            {SAVE_WORDS[saveStateOf(history)]}
            {replaced && `. Undo brings back “${nameOf(before.board)}”.`}
          </p>
        </div>
        <Actions
          history={history}
          canPlay={faults.length === 0}
          {...{ players }}
          onPlayers={setPlayers}
        />
      </div>
      <div className="grid grid-cols-1 items-start gap-x-6 gap-y-2 lg:grid-cols-[minmax(0,1fr)_30rem]">
        <div className="lg:sticky lg:top-3">
          <Canvas {...{ editor, faults, insight }} tools={<UndoButtons history={history} />} />
        </div>
        <div className="flex flex-col gap-4">
          <Headline {...{ reading, isValid, players }} onPlayers={setPlayers} />
          <FaultList faults={faults} />
          <SideTabs design={draft} {...{ editor, insight, players }} />
        </div>
      </div>
    </div>
  )
}
