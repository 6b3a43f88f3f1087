import type { StoredGame, StoredRaceSettings } from '@ladders/api/admin'
import type { HouseRules } from '@ladders/engine'
import type { ReactNode } from 'react'
import { TextArea } from '../../design/field.tsx'
import { Panel } from '../../design/panel.tsx'
import { percent } from '../../language/formats.ts'
import { text } from '../../language/text.ts'
import { RulesSummary } from '../../rules/rules-summary.tsx'
import { GameLink, TextLink, withQuery } from '../links.tsx'
import { counted } from '../words.tsx'
import type { Checked } from './examine.ts'

type Fact = [term: string, value: ReactNode]

function tableFacts(game: StoredGame, rules: HouseRules | undefined): Fact[] {
  const { clockSeconds, rematch } = game
  const choices: Fact[] = [
    ['Hints', game.hints ? 'On' : 'Off'],
    [
      'Choices for each seat',
      game.choiceLimit === null ? 'Set at the start' : `Up to ${game.choiceLimit}`,
    ],
  ]
  const questions: Fact[] = [
    ['Bots’ right answers', percent(game.botAccuracy, 0)],
    [
      'Questions for each seat',
      game.questionLimit === null ? 'Set at the start' : `Up to ${game.questionLimit}`,
    ],
  ]
  return [
    ['Turn clock', clockSeconds === null ? 'None' : `${clockSeconds} seconds`],
    ...(rules?.choose ? choices : []),
    ...(rules?.ask ? questions : []),
    ['Rematch', rematch ? <GameLink code={rematch} /> : 'None'],
  ]
}

function raceFacts(settings: StoredRaceSettings | null): Fact[] {
  if (!settings) return []
  const { minutes, questionCount, names, namesErased, locked, reportDeleted } = settings
  return [
    ['Time', counted(minutes, 'minute')],
    ['Questions', counted(questionCount, 'question')],
    ['Names', namesErased ? 'Erased' : names === 'typed' ? 'Typed by the pupils' : 'Generated'],
    ['Newcomers', locked ? 'Locked out' : 'Allowed'],
    ['Report', reportDeleted ? 'Deleted' : 'The teacher’s alone'],
  ]
}

/** The game's own copy of its board and rules, and what its dice rest on. */
export function SetupPanel({ exam }: { exam: Checked }): ReactNode {
  const { game, race, setup, readable } = exam
  const { commitment, secret, code } = game
  const facts: Fact[] = [
    ...(race ? raceFacts(race.settings) : tableFacts(game, readable?.rules)),
    ['Hash of the secret', commitment ? <code>{commitment}</code> : 'Missing'],
    [
      'Secret',
      secret ? <code>{secret}</code> : commitment ? 'Hidden until the game ends' : 'Missing',
    ],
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
