import { ChoiceMarks } from '@ladders/board/react'
import type { BoardJson, Option } from '@ladders/engine'
import type { ReactNode } from 'react'
import { text } from '../../language/text.ts'

interface PastMarksProps {
  board: BoardJson
  options: readonly Option[]
  /** The one that was picked. */
  step: number
}

/** What a past roll offered. In a module of its own, which a game without choices never loads. */
export function PastMarks({ board, options, step }: PastMarksProps): ReactNode {
  // A label on the step that was picked would hide the token that took it.
  const choices = options.map((option) =>
    option.step === step ? { ...option, label: '' } : option,
  )
  return (
    <ChoiceMarks {...{ board, text }} seat={options[0]!.seat} choices={choices} stressed={step} />
  )
}
