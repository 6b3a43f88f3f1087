import type { ReactNode } from 'react'
import { duration } from '../../../analysis/charts/number-words.ts'
import { Slider } from '../../../design/slider.tsx'
import { askingText } from '../../../language/asking-text.ts'
import { percent } from '../../../language/formats.ts'
import { setAccuracy, useAccuracy } from './accuracy.ts'
import type { Figures } from './figures.ts'

const { say } = askingText

/** How many questions a game asks, and the accuracy behind every figure. Mount it only for rules that ask. */
export function QuestionsCard({ figures }: { figures: Figures | undefined }): ReactNode {
  const accuracy = useAccuracy()
  const { length, questions } = figures ?? {}
  return (
    <section aria-label={say('table.title')} className="card flex flex-col gap-1 p-4">
      <h2 className="text-xl">{say('table.title')}</h2>
      <p role="status" className="min-h-10 text-sm">
        {length && questions != null
          ? say('table.studioLength', {
              time: duration(length.median, length),
              count: Math.round(questions),
            })
          : say('table.studioNoLength')}
      </p>
      <Slider
        label={say('table.studioAccuracy')}
        min={10}
        max={100}
        step={5}
        value={Math.round(accuracy * 100)}
        valueText={percent(accuracy, 0)}
        onChange={(share) => setAccuracy(share / 100)}
      />
      <p className="text-muted text-sm">{say('table.studioPlay')}</p>
    </section>
  )
}
