import type { ReactNode } from 'react'
import { Segmented } from '../../design/segmented.tsx'
import { askingText } from '../../language/asking-text.ts'
import { QuestionPicker } from '../../questions/question-picker.tsx'
import { QuestionsSummary } from '../asking/questions-summary.tsx'
import { useGame } from '../client.ts'
import type { SetupProps } from './use-draft.ts'

const { say } = askingText

const ACCURACIES = [0.25, 0.5, 0.75, 1].map((accuracy) => ({
  value: accuracy,
  label: say('table.accuracy', { percent: 100 * accuracy }),
}))

/** Where the host picks what is asked, and how well bots answer. */
export function QuestionFields({ view, draft, length }: SetupProps): ReactNode {
  const { options, questions, source, change } = draft
  const { sharing } = useGame()
  return (
    <>
      <QuestionsSummary view={{ ...view, options, questions }} length={length} />
      <QuestionPicker
        onDevice={sharing === null}
        value={source}
        onChange={(picked) => change({ questions: picked })}
      />
      {view.seats.some(({ bot }) => bot) && (
        <Segmented
          label={say('table.botAccuracy')}
          value={options.botAccuracy}
          options={ACCURACIES}
          onChange={(botAccuracy) => change({ options: { botAccuracy } })}
        />
      )}
    </>
  )
}
