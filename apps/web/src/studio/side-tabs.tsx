import { Tabs } from 'radix-ui'
import { type ReactNode, useDeferredValue, useState } from 'react'
import { presets } from '../rules/presets.ts'
import { RulesEditor } from '../rules/rules-editor.tsx'
import type { Design } from './draft/design.ts'
import { edit } from './draft/store.ts'
import { BoardSettings } from './editor/board-settings.tsx'
import { SquareInspector } from './editor/square-inspector.tsx'
import type { Editor } from './editor/use-editor.ts'
import { ComparePanel } from './insight/compare-panel.tsx'
import type { Insight } from './insight/insight.ts'
import { LengthPanel, NoFigures } from './insight/length-panel.tsx'
import { SimulatePanel } from './insight/simulate-panel.tsx'

interface SideTabsProps {
  design: Design
  editor: Editor
  /** Absent while the board has faults. */
  insight: Insight | undefined
  players: number
}

export function SideTabs({
  design: { board, rules },
  editor,
  insight: latest,
  players,
}: SideTabsProps): ReactNode {
  const [rival, setRival] = useState(presets[1]!.rules)
  // Charts are slow to draw, and must not hold up the jump under the finger.
  const deferred = useDeferredValue(latest)
  const insight = latest && deferred
  const panels = {
    Edit: (
      <>
        <div className="max-lg:hidden">
          <SquareInspector board={board} editor={editor} />
        </div>
        <BoardSettings board={board} />
      </>
    ),
    Rules: <RulesEditor rules={rules} onChange={(next) => edit({ rules: next })} />,
    Length: <LengthPanel {...{ insight, players }} onSelect={editor.select} />,
    Compare: insight ? (
      <ComparePanel {...{ rules, insight, players, rival }} onRival={setRival} />
    ) : (
      <NoFigures />
    ),
    Simulate: <SimulatePanel {...{ board, rules, insight, players }} />,
  }
  return (
    <Tabs.Root defaultValue="Edit" className="card">
      <h2 className="sr-only">Tools</h2>
      <Tabs.List aria-label="Tools" className="flex border-b-2 px-2">
        {Object.keys(panels).map((name) => (
          <Tabs.Trigger
            key={name}
            value={name}
            className="-mb-0.5 min-h-12 flex-auto border-transparent border-b-4 pt-1 font-display font-medium text-muted -outline-offset-4 hover:text-ink aria-selected:border-leaf aria-selected:text-ink max-sm:text-[0.95rem]"
          >
            {name}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      {Object.entries(panels).map(([name, panel]) => (
        <Tabs.Content key={name} value={name} className="flex flex-col gap-4 rounded-b-3xl p-4">
          {panel}
        </Tabs.Content>
      ))}
    </Tabs.Root>
  )
}
