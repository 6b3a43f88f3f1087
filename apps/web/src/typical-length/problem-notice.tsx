import type { Unplayable } from '@ladders/analysis'
import type { HouseRules } from '@ladders/engine'
import { Wand } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button } from '../design/button.tsx'
import { Notice } from '../design/notice.tsx'

/** Why a game might never end, and one tap that mends it. */
export function ProblemNotice({
  problem: { message, remedy },
  onRemedy,
}: {
  problem: Unplayable
  onRemedy: (rules: HouseRules) => void
}): ReactNode {
  const mend = remedy && (
    <Button
      size="small"
      tone="primary"
      icon={Wand}
      className="max-w-full py-1"
      onClick={() => onRemedy(remedy.rules)}
    >
      {remedy.description}
    </Button>
  )
  return (
    <Notice tone="warning" action={mend}>
      {/* The message ends with the remedy, which the button says already. */}
      {remedy ? message.split(remedy.description)[0] : message}
    </Notice>
  )
}
