import { type ReactNode, Suspense } from 'react'
import { lazyComponent } from '../../browser/loading/scripts.ts'
import { Segmented } from '../../design/segmented.tsx'
import { Switch } from '../../design/switch.tsx'
import { lobbyText } from '../../language/lobby-text.ts'
import { text } from '../../language/text.ts'
import type { Draft } from './use-draft.ts'

const { say } = lobbyText

const HintsSwitch = lazyComponent(
  async () =>
    (await import(/* webpackChunkName: 'choices' */ '../choices/lobby-fields.tsx')).HintsSwitch,
)

const CLOCKS = [0, 10, 30, 60].map((value) => ({
  value,
  label: say('lobby.clock', { seconds: value }),
}))

/** The host's choices that can change in mid-game too. */
export function GameOptionsFields({
  draft: { rules, options, change },
}: {
  draft: Draft
}): ReactNode {
  return (
    <>
      <Segmented
        label={text.say('clock.option', { choices: rules.choose !== undefined })}
        value={options.clockSeconds ?? 0}
        options={CLOCKS}
        onChange={(seconds) => change({ options: { clockSeconds: seconds || null } })}
      />
      {rules.ask && options.clockSeconds && (
        <p className="text-muted text-sm">{text.say('clock.questions')}</p>
      )}
      <Switch
        label={say('lobby.showChances')}
        hint={say('lobby.showChancesMeans')}
        checked={options.showChances}
        onChange={(showChances) => change({ options: { showChances } })}
      />
      <Suspense>
        {rules.choose && (
          <HintsSwitch
            checked={options.hints}
            onChange={(hints) => change({ options: { hints } })}
          />
        )}
      </Suspense>
    </>
  )
}
