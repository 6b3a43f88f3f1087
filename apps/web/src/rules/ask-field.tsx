import type { HouseRules } from '@ladders/engine'
import type { ReactNode } from 'react'
import { Segmented } from '../design/segmented.tsx'
import { editorText } from '../language/editor-text.ts'
import { text } from '../language/text.ts'

const { say } = editorText

const OPTIONS = (['never', 'jumps', 'rolls'] as const).map((ask) => ({
  value: ask,
  label: say('form.askOption', { ask }),
}))

interface AskFieldProps {
  ask: HouseRules['ask']
  onChange: (ask: HouseRules['ask']) => void
}

/** When a game asks its questions, if ever. */
export function AskField({ ask, onChange }: AskFieldProps): ReactNode {
  return (
    <div>
      <Segmented
        label={say('form.ask')}
        value={ask ?? 'never'}
        options={OPTIONS}
        onChange={(next) => onChange(next === 'never' ? undefined : next)}
      />
      {ask && <p className="mt-1 text-muted text-sm">{text.say(`rules.ask.${ask}`)}</p>}
    </div>
  )
}
