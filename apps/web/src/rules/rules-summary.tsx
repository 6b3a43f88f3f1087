import { findImpossibleRules } from '@ladders/analysis'
import type { HouseRules } from '@ladders/engine'
import type { ReactNode } from 'react'
import { describeImpossible, text } from '../language/text.ts'

/** House rules in plain words, with any that the dice can never bring about. */
export function RulesSummary({ rules }: { rules: HouseRules }): ReactNode {
  return (
    <ul className="flex list-disc flex-col gap-0.5 ps-5 leading-snug marker:text-leaf">
      {text.rules(rules).map((sentence) => (
        <li key={sentence}>{sentence}</li>
      ))}
      {findImpossibleRules(rules).map((rule) => (
        <li key={rule.code} className="font-bold">
          {describeImpossible(rule)}
        </li>
      ))}
    </ul>
  )
}
