import type { GameOptions, GameView } from '@ladders/api/games'
import type { ReactNode } from 'react'
import { api } from '../api/client.ts'
import { useAction } from '../api/use-action.ts'
import { Notice } from '../design/notice.tsx'
import { Segmented } from '../design/segmented.tsx'
import { Switch } from '../design/switch.tsx'

const CLOCKS = [0, 10, 30, 60].map((value) => ({ value, label: value ? `${value} s` : 'No rush' }))

/** The host's choices that can change in mid-game too. */
export function GameOptionsFields({ view: { code, options } }: { view: GameView }): ReactNode {
  const action = useAction()
  const set = (change: Partial<GameOptions>) =>
    action.run(() => api.games.configure.mutate({ code, options: change }))
  return (
    <>
      <Segmented
        label="Roll for a slow player after"
        value={options.clockSeconds ?? 0}
        options={CLOCKS}
        onChange={(seconds) => set({ clockSeconds: seconds || null })}
      />
      <Switch
        label="Show chances to win"
        hint="Worked out afresh after every roll."
        checked={options.showChances}
        onChange={(showChances) => set({ showChances })}
      />
      {action.error && <Notice tone="error">{action.error}</Notice>}
    </>
  )
}
