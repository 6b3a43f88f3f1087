import type { Question } from '@ladders/engine/questions'
import { askedOf, markingOf } from '@ladders/protocol/commands'
import { type ReactNode, useState } from 'react'
import { newRequestId } from '../../api/client.ts'
import { Button } from '../../design/button.tsx'
import { Dialog } from '../../design/dialog.tsx'
import { setText } from '../../language/set-text.ts'
import { QuestionCard } from '../question-card.tsx'

const { say } = setText

interface PreviewProps {
  question: Question
  onClose: () => void
}

/** The card as a player meets it, shuffled and marked as the server would do it. */
export function Preview({ question, onClose }: PreviewProps): ReactNode {
  const [id] = useState(newRequestId)
  const [{ roll, given }, setAsking] = useState<{ roll: number; given?: string }>({ roll: 1 })
  const marking = given === undefined ? undefined : markingOf(question, given)
  return (
    <Dialog open onClose={onClose} title={say('row.preview')}>
      <QuestionCard
        id={`${id} ${roll}`}
        question={askedOf(question, { secret: '00', seat: 0, roll })}
        marking={marking}
        onAnswer={(answer) => setAsking({ roll, given: answer })}
      >
        {marking && (
          <Button onClick={() => setAsking({ roll: roll + 1 })}>{say('row.previewAgain')}</Button>
        )}
      </QuestionCard>
    </Dialog>
  )
}
