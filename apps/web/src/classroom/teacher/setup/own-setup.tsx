import type { BoardJson, HouseRules } from '@ladders/engine'
import { type ReactNode, useMemo, useState } from 'react'
import { Panel } from '../../../design/panel.tsx'
import { BoardPicker } from '../../../game/lobby/board-picker.tsx'
import { listBoards } from '../../../game/online/list-boards.ts'
import { teacherText } from '../../../language/teacher-text.ts'
import { RulesEditor } from '../../../rules/rules-editor.tsx'

const { say } = teacherText

interface Setup {
  board: BoardJson
  rules: HouseRules
}

interface OwnSetupProps {
  /** What the teacher has picked so far. */
  own: Partial<Setup>
  /** Stands for whatever they have not. There is none while their picks cannot be played. */
  planned: Setup | undefined
  onChange: (change: Partial<Setup>) => void
  onFault: (fault: string | undefined) => void
}

/** A board and house rules of the teacher's own. */
export function OwnSetup({ own, planned, onChange, onFault }: OwnSetupProps): ReactNode {
  const [kept, setKept] = useState(planned)
  if (planned && planned !== kept && !(kept && own.board)) setKept(planned)
  const suited = useMemo(() => kept && { name: say('teach.suited'), ...kept.board }, [kept])
  if (!kept || !suited) return null
  const { board = suited, rules = kept.rules } = own
  return (
    <>
      <Panel title={say('teach.board')}>
        {/* It keeps the first board that it is given, and another suits other minutes. */}
        <BoardPicker
          key={JSON.stringify(suited)}
          {...{ board, rules, listBoards }}
          onPick={onChange}
        />
      </Panel>
      <Panel title={say('teach.rules')}>
        <p className="text-muted">{say('teach.rulesIntro')}</p>
        <RulesEditor
          rules={rules}
          onChange={(next) => onChange({ rules: next })}
          onFault={onFault}
        />
      </Panel>
    </>
  )
}
