import type { Unplayable } from '@ladders/analysis'
import type { HouseRules } from '@ladders/engine'
import { Wand } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button } from '../../design/button.tsx'
import { Notice } from '../../design/notice.tsx'
import { useFaultText } from '../../language/late-faults.ts'

/** Why a game might never end, and one tap that mends it. */
export function ProblemNotice({
  problem,
  onRemedy,
}: {
  problem: Unplayable
  onRemedy: (rules: HouseRules) => void
}): ReactNode {
  const words = useFaultText()
  if (!words) return null
  const { remedy } = problem
  const mend = remedy && (
    <Button
      size="small"
      tone="primary"
      icon={Wand}
      className="max-w-full py-1"
      onClick={() => onRemedy(remedy.rules)}
    >
      {words.remedy(remedy)}
    </Button>
  )
  return (
    <Notice tone="warning" action={mend}>
      {words.problem(problem)}
    </Notice>
  )
}
