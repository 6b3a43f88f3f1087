import type { ReactNode } from 'react'
import { Notice } from '../../design/notice.tsx'
import type { Fit } from './fit.ts'

const VERDICTS = {
  'too-few': { tone: 'info', words: 'That is too few to judge by.' },
  usual: { tone: 'good', words: 'The difference is within chance.' },
  rare: { tone: 'warning', words: 'Chance gives such a difference less than once in 100.' },
  suspect: { tone: 'error', words: 'Chance gives such a difference less than once in 10,000.' },
} as const

export function FitNotice({ fit, children }: { fit: Fit; children: ReactNode }): ReactNode {
  return (
    <Notice tone={VERDICTS[fit].tone}>
      {children} {VERDICTS[fit].words}
    </Notice>
  )
}
