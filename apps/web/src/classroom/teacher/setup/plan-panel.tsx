import type { Unplayable } from '@ladders/analysis'
import { BoardView } from '@ladders/board/react'
import type { HouseRules } from '@ladders/engine'
import type { RacePlan } from '@ladders/protocol/race'
import type { UseQueryResult } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { ProblemNotice } from '../../../analysis/typical-length/problem-notice.tsx'
import { isPassing, messageOf, refusalOf } from '../../../api/errors.ts'
import { Button } from '../../../design/button.tsx'
import { LoadingState } from '../../../design/loading-state.tsx'
import { Notice } from '../../../design/notice.tsx'
import { Panel } from '../../../design/panel.tsx'
import { teacherText } from '../../../language/teacher-text.ts'
import { text } from '../../../language/text.ts'

const { say } = teacherText

interface PlanPanelProps {
  plan: UseQueryResult<RacePlan>
  onRemedy: (rules: HouseRules) => void
}

/** What the race would be like as it is set up now. */
export function PlanPanel({ plan, onRemedy }: PlanPanelProps): ReactNode {
  const refusal = refusalOf(plan.error)
  const retry = isPassing(plan.error) && (
    <Button size="small" busy={plan.isFetching} onClick={() => plan.refetch()}>
      {say('teach.retry')}
    </Button>
  )
  return (
    <Panel title={say('teach.plan')}>
      {refusal?.code === 'unplayable' ? (
        <ProblemNotice problem={refusal as unknown as Unplayable} onRemedy={onRemedy} />
      ) : plan.error ? (
        <Notice tone="error" action={retry}>
          {messageOf(plan.error)}
        </Notice>
      ) : plan.data ? (
        <Plan plan={plan.data} isStale={plan.isPlaceholderData} />
      ) : (
        <LoadingState />
      )}
    </Panel>
  )
}

function Plan({ plan, isStale }: { plan: RacePlan; isStale: boolean }): ReactNode {
  const { board, rules, dropped, questionCount: count, laps } = plan
  const each = Math.round(plan.questionsEach)
  return (
    <div
      aria-busy={isStale}
      className="flex flex-col gap-3 transition-opacity aria-busy:opacity-60"
    >
      <div className="h-44">
        <BoardView board={board} fit="contain" />
      </div>
      <div role="status" className="leading-snug">
        <p className="font-bold text-lg">{say('teach.each', { each })}</p>
        <p>{say(each > count ? 'teach.repeats' : 'teach.orders', { count })}</p>
        <p>{say('teach.laps', { squares: board.size, laps: Math.round(laps) })}</p>
      </div>
      <p className="text-muted text-sm leading-snug">
        {[say('teach.noTurns'), ...text.rules(rules)].join(' ')}
      </p>
      {dropped.length > 0 && (
        <Notice tone="warning">
          {say('teach.dropped')}
          <ul className="list-disc ps-5 font-normal">
            {dropped.map((rule) => (
              <li key={rule}>{say('teach.droppedRule', { rule })}</li>
            ))}
          </ul>
        </Notice>
      )}
    </div>
  )
}
