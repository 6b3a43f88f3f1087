import { type ReactNode, Suspense } from 'react'
import { lazyComponent } from '../../browser/loading/scripts.ts'
import { LoadingState } from '../../design/loading-state.tsx'
import { Panel } from '../../design/panel.tsx'
import { editorText } from '../../language/editor-text.ts'
import { frameText } from '../../language/frame-text.ts'
import { lobbyText } from '../../language/lobby-text.ts'
import { AskField } from '../../rules/ask-field.tsx'
import { RulesEditor } from '../../rules/rules-editor.tsx'
import { useGame } from '../client.ts'
import { BoardPicker } from './board-picker.tsx'
import { GameOptionsFields } from './game-options.tsx'
import type { SetupProps } from './use-draft.ts'

const QuestionFields = lazyComponent(
  async () => (await import('./question-fields.tsx')).QuestionFields,
)

export interface HostPanelsProps extends SetupProps {
  /** It is told while a field of the rules is wrong. */
  onFault: (fault: string | undefined) => void
}

/** Where the host chooses the board, the rules and the options. */
export function HostPanels({ onFault, ...setup }: HostPanelsProps): ReactNode {
  const { draft } = setup
  const { board, rules, change } = draft
  const { listBoards } = useGame()
  return (
    <div className="flex min-w-0 flex-col gap-5">
      <Panel title={frameText.say('frame.board')}>
        <BoardPicker board={board} rules={rules} onPick={change} listBoards={listBoards} />
      </Panel>
      <Panel title={lobbyText.say('lobby.houseRules')}>
        <RulesEditor rules={rules} onChange={(next) => change({ rules: next })} onFault={onFault} />
      </Panel>
      <Panel title={editorText.say('form.questions')}>
        <AskField ask={rules.ask} onChange={(ask) => change({ rules: { ...rules, ask } })} />
        <Suspense fallback={<LoadingState />}>
          {rules.ask && <QuestionFields {...setup} />}
        </Suspense>
      </Panel>
      <Panel title={lobbyText.say('lobby.duringPlay')}>
        <GameOptionsFields draft={draft} />
      </Panel>
    </div>
  )
}
