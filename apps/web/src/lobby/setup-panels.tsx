import type { GameView } from '@ladders/api/games'
import type { ReactNode } from 'react'
import { Queries } from '../api/queries.tsx'
import { BoardView } from '../board/board-view.tsx'
import { Panel } from '../design/panel.tsx'
import { LengthBadge } from '../outlook/length-badge.tsx'
import type { Outlook } from '../outlook/outlook.worker.ts'
import { presetOf } from '../rules/presets.ts'
import { RulesEditor } from '../rules/rules-editor.tsx'
import { RulesSummary } from '../rules/rules-summary.tsx'
import { BoardPicker } from './board-picker.tsx'
import { GameOptionsFields } from './game-options.tsx'
import type { Draft } from './use-draft.ts'

/** What the lobby's parts know of the game being set up. */
export interface SetupProps {
  view: GameView
  draft: Draft
  outlook: Outlook | undefined
}

/** The board and the rules: for the host to choose, and for the others to read. */
export function SetupPanels({ view, draft, outlook }: SetupProps): ReactNode {
  const { board, rules, change } = draft
  const length = <LengthBadge outlook={outlook} />
  const { clockSeconds } = view.options
  if (!view.hosting) {
    return (
      <Panel title={board.name ?? 'The board'} aside={length}>
        <BoardView board={board} className="mx-auto w-full max-w-md" />
        <h3 className="text-lg">{presetOf(rules)?.name ?? 'House'} rules</h3>
        <RulesSummary rules={rules} />
        {clockSeconds && <p>After {clockSeconds} seconds, your roll is made for you.</p>}
      </Panel>
    )
  }
  return (
    <div className="flex min-w-0 flex-col gap-5">
      <Panel title="Board">
        <Queries>
          <BoardPicker board={board} onPick={change} />
        </Queries>
      </Panel>
      <Panel title="House rules">
        <RulesEditor rules={rules} onChange={(next) => change({ rules: next })} />
      </Panel>
      <Panel title="At the table">
        <GameOptionsFields view={view} />
      </Panel>
    </div>
  )
}
