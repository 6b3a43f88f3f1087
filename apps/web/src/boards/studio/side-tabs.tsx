import { Tabs } from 'radix-ui'
import { Fragment, type ReactNode, useDeferredValue, useState } from 'react'
import { useDelay } from '../../browser/use-delay.ts'
import { useFieldFault } from '../../design/number-field.tsx'
import { direction } from '../../language/formats.ts'
import { studioText } from '../../language/studio-text.ts'
import { text } from '../../language/text.ts'
import { RulesEditor } from '../../rules/rules-editor.tsx'
import type { Draft } from './draft/history.ts'
import { edit } from './draft/store.ts'
import { BoardSettings } from './editor/board-settings.tsx'
import { SquareInspector } from './editor/square-inspector.tsx'
import type { Editor } from './editor/use-editor.ts'
import { ComparePanel } from './figures/compare-panel.tsx'
import type { Figures } from './figures/figures.ts'
import { LengthPanel, NoFigures } from './figures/length-panel.tsx'
import { SimulatePanel } from './figures/simulate-panel.tsx'
import { useSimulation } from './figures/use-simulation.ts'

const { say } = studioText

/** These stay mounted, so that a field keeps what was typed in it. */
const WITH_FIELDS = ['edit', 'rules']

/** In a drag, the tabs' figures follow once the jump has stayed on a square for this long. */
const REST_MS = 120

interface SideTabsProps {
  draft: Draft
  editor: Editor
  /** Absent while the board has faults. */
  figures: Figures | undefined
  players: number
}

export function SideTabs({
  draft: { board, rules, key },
  editor,
  figures: latest,
  players,
}: SideTabsProps): ReactNode {
  const [otherRules, setOtherRules] = useState(text.presets[1]!.rules)
  const [rulesFault, setRulesFault] = useState<string>()
  useFieldFault(rulesFault)
  const simulator = useSimulation({ board, rules }, players)
  // Charts are slow to draw, and must not hold up the jump under the finger.
  const [rested, setRested] = useState(latest)
  const isBehind = rested !== latest
  if (isBehind && (!editor.hold || !rested)) setRested(latest)
  useDelay(isBehind ? editor.square : null, REST_MS, () => setRested(latest))
  const deferred = useDeferredValue(rested)
  const figures = latest && deferred
  const panels = {
    // By these keys, nothing typed for one board carries over to the next.
    edit: (
      <Fragment key={key}>
        <div className="max-lg:hidden">
          <SquareInspector board={board} editor={editor} />
        </div>
        <BoardSettings board={board} />
      </Fragment>
    ),
    rules: (
      <RulesEditor
        key={key}
        rules={rules}
        onChange={(next) => edit({ rules: next })}
        onFault={setRulesFault}
      />
    ),
    length: <LengthPanel {...{ figures, players }} onSelect={editor.select} />,
    compare: figures ? (
      <ComparePanel {...{ rules, figures, players, otherRules }} onOtherRules={setOtherRules} />
    ) : (
      <NoFigures />
    ),
    simulate: <SimulatePanel {...{ simulator, figures, players }} />,
  }
  return (
    <Tabs.Root defaultValue="edit" dir={direction} className="card">
      <h2 className="sr-only">{say('studio.tools')}</h2>
      <Tabs.List aria-label={say('studio.tools')} className="flex border-b-2 px-2">
        {Object.keys(panels).map((name) => (
          <Tabs.Trigger
            key={name}
            value={name}
            className="-mb-0.5 min-h-12 flex-auto border-transparent border-b-4 pt-1 font-display font-medium text-muted -outline-offset-4 hover:text-ink aria-selected:border-leaf aria-selected:text-ink max-sm:text-[0.95rem] max-[22rem]:text-[0.8125rem]"
          >
            {say('studio.tab', { tab: name })}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      {Object.entries(panels).map(([name, panel]) => (
        <Tabs.Content
          key={name}
          value={name}
          forceMount={WITH_FIELDS.includes(name) || undefined}
          className="flex flex-col gap-4 rounded-b-3xl p-4 data-[state=inactive]:hidden"
        >
          {panel}
        </Tabs.Content>
      ))}
    </Tabs.Root>
  )
}
