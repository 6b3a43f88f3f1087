import { hasEnded } from '@ladders/protocol'
import type { TurnContext } from '@ladders/text'
import type { ReactNode } from 'react'
import { Panel } from '../../design/panel.tsx'
import { text } from '../../language/text.ts'
import { type Examination, seatName } from './examine.ts'

interface OpenChoicePanelProps {
  /** With a choice open. */
  exam: Examination
  context: TurnContext
}

/** The roll that has not been played, and each move that it offers. */
export function OpenChoicePanel({ exam, context }: OpenChoicePanelProps): ReactNode {
  const { decision, seat, rolls } = exam.state!
  return (
    <Panel title="Open choice">
      <p>
        On roll {rolls + 1}, {seatName(exam, seat!)} rolled {decision!.faces.join(' and ')}, and{' '}
        {hasEnded(exam.game.status) ? 'never picked from' : 'may pick from'}:
      </p>
      <ul className="list-disc pl-5">
        {decision!.options.map((option) => (
          <li key={option.step}>{text.option(option, context)}</li>
        ))}
      </ul>
    </Panel>
  )
}
