import type { ReactNode } from 'react'
import { Segmented } from '../../design/segmented.tsx'
import { Switch } from '../../design/switch.tsx'
import type { Draft } from './use-draft.ts'

const CLOCKS = [0, 10, 30, 60].map((value) => ({ value, label: value ? `${value} s` : 'No rush' }))

/** The host's choices that can change in mid-game too. */
export function GameOptionsFields({ draft: { options, change } }: { draft: Draft }): ReactNode {
  return (
    <>
      <Segmented
        label="Roll for a slow player after"
        value={options.clockSeconds ?? 0}
        options={CLOCKS}
        onChange={(seconds) => change({ options: { clockSeconds: seconds || null } })}
      />
      <Switch
        label="Show chances to win"
        hint="Worked out afresh after every roll."
        checked={options.showChances}
        onChange={(showChances) => change({ options: { showChances } })}
      />
    </>
  )
}
