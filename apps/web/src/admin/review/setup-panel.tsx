import type { GameView } from '@ladders/api/games'
import type { ReactNode } from 'react'
import { summariseBoard } from '../../board/describe.ts'
import { Panel } from '../../design/panel.tsx'
import { RulesSummary } from '../../rules/rules-summary.tsx'
import { GameLink, TextLink, withQuery } from '../links.tsx'

/** The game's own copy of its board and rules, and what its dice rest on. */
export function SetupPanel({ view }: { view: GameView }): ReactNode {
  const { board, options, commitment, secret, rematch, code } = view
  const facts: [string, ReactNode][] = [
    ['Turn clock', options.clockSeconds === null ? 'None' : `${options.clockSeconds} seconds`],
    ['Hash of the secret', <code key="hash">{commitment}</code>],
    ['Secret', secret ? <code>{secret}</code> : 'Hidden until the game ends'],
    ['Rematch', rematch ? <GameLink code={rematch} /> : 'None'],
    [
      'Admins’ actions',
      <TextLink key="log" href={withQuery('/admin/log', { code })}>
        In the audit log
      </TextLink>,
    ],
  ]
  return (
    <Panel title={view.state ? 'Frozen board and rules' : 'Board and rules'}>
      <p className="break-words">{summariseBoard(board)}</p>
      <RulesSummary rules={view.rules} />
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
