import type { HouseRules } from '@ladders/engine'
import type { ReactNode } from 'react'
import { ignoreSecondTap } from '../../../browser/second-tap.ts'
import { Button } from '../../../design/button.tsx'
import { Notice } from '../../../design/notice.tsx'
import { edit } from '../draft/store.ts'

/** A board file can bring the rule `ask`, for which the rules editor has no control. */
export function QuestionsNotice({ rules: { ask, ...rules } }: { rules: HouseRules }): ReactNode {
  if (!ask) return null
  function takeOut(): void {
    ignoreSecondTap()
    edit({ rules })
  }
  const action = (
    <Button size="small" onClick={takeOut}>
      Take the questions out
    </Button>
  )
  return (
    <Notice tone="warning" action={action}>
      These rules ask questions. The board can be saved, exported and printed, but not played
      online.
    </Notice>
  )
}
