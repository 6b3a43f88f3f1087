import { BoardView } from '@ladders/board/react'
import { type ReactNode, Suspense } from 'react'
import { LengthBadge } from '../../analysis/typical-length/length-badge.tsx'
import { lazyComponent } from '../../browser/loading/scripts.ts'
import { LoadingState } from '../../design/loading-state.tsx'
import { Panel } from '../../design/panel.tsx'
import { lobbyText } from '../../language/lobby-text.ts'
import { text } from '../../language/text.ts'
import { RulesSummary } from '../../rules/rules-summary.tsx'
import type { HostPanelsProps } from './host-panels.tsx'

const { say } = lobbyText

const HostPanels = lazyComponent(
  async () => (await import(/* webpackChunkName: 'hosting' */ './host-panels.tsx')).HostPanels,
)

const QuestionsSummary = lazyComponent(
  async () => (await import('../asking/questions-summary.tsx')).QuestionsSummary,
)

/** The board and the rules: for the host to choose, and for the others to read. */
export function SetupPanels(props: HostPanelsProps): ReactNode {
  const { board, rules, options, hosting } = props.view
  if (hosting) {
    return (
      <Suspense fallback={<LoadingState />}>
        <HostPanels {...props} />
      </Suspense>
    )
  }
  const preset = text.presetOf(rules)?.name
  return (
    <Panel
      title={text.boardName(board) ?? say('lobby.theBoard')}
      aside={<LengthBadge length={props.length} />}
    >
      <BoardView board={board} className="mx-auto w-full max-w-md" />
      <h3 className="text-lg">
        {preset ? say('lobby.presetRules', { preset }) : say('lobby.houseRules')}
      </h3>
      <RulesSummary rules={rules} />
      <Suspense>{rules.ask && <QuestionsSummary {...props} />}</Suspense>
      {options.clockSeconds && (
        <p>
          {text.say('clock.rule', {
            seconds: options.clockSeconds,
            choices: rules.choose !== undefined,
          })}
          {rules.ask && ` ${text.say('clock.questions')}`}
        </p>
      )}
    </Panel>
  )
}
