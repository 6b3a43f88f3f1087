import type { ReactNode } from 'react'
import { Panel } from '../../design/panel.tsx'
import { RulesEditor } from '../../rules/rules-editor.tsx'
import { useGame } from '../client.ts'
import { BoardPicker } from './board-picker.tsx'
import { GameOptionsFields } from './game-options.tsx'
import type { Draft } from './use-draft.ts'

export interface HostPanelsProps {
  draft: Draft
  /** It is told while a field of the rules is wrong. */
  onFault: (fault: string | undefined) => void
}

/** Where the host chooses the board, the rules and the options. */
export function HostPanels({ draft, onFault }: HostPanelsProps): ReactNode {
  const { board, rules, change } = draft
  const { listBoards } = useGame()
  return (
    <div className="flex min-w-0 flex-col gap-5">
      <Panel title="Board">
        <BoardPicker board={board} rules={rules} onPick={change} listBoards={listBoards} />
      </Panel>
      <Panel title="House rules">
        <RulesEditor rules={rules} onChange={(next) => change({ rules: next })} onFault={onFault} />
      </Panel>
      <Panel title="During play">
        <GameOptionsFields draft={draft} />
      </Panel>
    </div>
  )
}
