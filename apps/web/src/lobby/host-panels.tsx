import type { ReactNode } from 'react'
import { Queries } from '../api/queries.tsx'
import { Panel } from '../design/panel.tsx'
import { RulesEditor } from '../rules/rules-editor.tsx'
import { BoardPicker } from './board-picker.tsx'
import { GameOptionsFields } from './game-options.tsx'
import type { PanelsProps } from './setup-panels.tsx'

/** Where the host chooses the board, the rules and the options. */
export function HostPanels({ draft, onFault }: PanelsProps): ReactNode {
  const { board, rules, change } = draft
  return (
    <div className="flex min-w-0 flex-col gap-5">
      <Panel title="Board">
        <Queries>
          <BoardPicker board={board} rules={rules} onPick={change} />
        </Queries>
      </Panel>
      <Panel title="House rules">
        <RulesEditor rules={rules} onChange={(next) => change({ rules: next })} onFault={onFault} />
      </Panel>
      <Panel title="At the table">
        <GameOptionsFields draft={draft} />
      </Panel>
    </div>
  )
}
