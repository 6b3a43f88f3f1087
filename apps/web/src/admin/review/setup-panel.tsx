import type { ReactNode } from 'react'
import { percent } from '../../analysis/charts/number-words.ts'
import { TextArea } from '../../design/field.tsx'
import { Panel } from '../../design/panel.tsx'
import { text } from '../../language/text.ts'
import { RulesSummary } from '../../rules/rules-summary.tsx'
import { GameLink, TextLink, withQuery } from '../links.tsx'
import type { Examination } from './examine.ts'

/** The game's own copy of its board and rules, and what its dice rest on. */
export function SetupPanel({ exam: { game, setup, readable } }: { exam: Examination }): ReactNode {
  const { clockSeconds, commitment, secret, rematch, code } = game
  const choices: [string, ReactNode][] = [
    ['Hints', game.hints ? 'On' : 'Off'],
    [
      'Choices for each seat',
      game.choiceLimit === null ? 'Set at the start' : `Up to ${game.choiceLimit}`,
    ],
  ]
  const questions: [string, ReactNode][] = [
    ['Bots’ right answers', percent(game.botAccuracy, 0)],
    [
      'Questions for each seat',
      game.questionLimit === null ? 'Set at the start' : `Up to ${game.questionLimit}`,
    ],
  ]
  const facts: [string, ReactNode][] = [
    ['Turn clock', clockSeconds === null ? 'None' : `${clockSeconds} seconds`],
    ...(readable?.rules.choose ? choices : []),
    ...(readable?.rules.ask ? questions : []),
    ['Hash of the secret', commitment ? <code>{commitment}</code> : 'Missing'],
    [
      'Secret',
      secret ? <code>{secret}</code> : commitment ? 'Hidden until the game ends' : 'Missing',
    ],
    ['Rematch', rematch ? <GameLink code={rematch} /> : 'None'],
    [
      'Admins’ actions',
      <TextLink key="log" href={withQuery('/admin/log', { code })}>
        In the audit log
      </TextLink>,
    ],
  ]
  return (
    <Panel title={game.startedAt ? 'Frozen board and rules' : 'Board and rules'}>
      {readable && (
        <>
          <p className="break-words">{text.boardSummary(readable.json)}</p>
          <RulesSummary rules={readable.rules} />
        </>
      )}
      {'board' in setup && (setup.state === 'altered' || !readable) && (
        <TextArea
          label="The board and rules as they are stored"
          readOnly
          rows={6}
          value={JSON.stringify({ board: setup.board, rules: setup.rules })}
        />
      )}
      <dl className="grid gap-x-4 text-sm sm:grid-cols-[auto_1fr] sm:gap-y-1">
        {facts.map(([term, value]) => (
          <div key={term} className="contents">
            <dt className="font-bold max-sm:mt-2">{term}</dt>
            <dd className="break-all">{value}</dd>
          </div>
        ))}
      </dl>
    </Panel>
  )
}
