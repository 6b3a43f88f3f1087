import type { LengthDistribution } from '@ladders/analysis'
import type { ObservedLengths, PlayedSetup } from '@ladders/api/admin'
import { isolate } from '@ladders/text'
import { useQuery } from '@tanstack/react-query'
import { type ReactNode, useState } from 'react'
import { LengthChart } from '../../analysis/charts/length-chart.tsx'
import { trpc } from '../../api/queries.tsx'
import { Disclosure } from '../../design/disclosure.tsx'
import { SelectField } from '../../design/field.tsx'
import { Panel } from '../../design/panel.tsx'
import { figure } from '../../language/formats.ts'
import { text } from '../../language/text.ts'
import { RulesSummary } from '../../rules/rules-summary.tsx'
import { ExpectedLength, visibleShares } from '../expected-length.tsx'
import { FindForm, useAddressField } from '../find-form.tsx'
import { Loaded } from '../page.tsx'
import { counted } from '../words.tsx'
import { FitNotice, fitLengths } from './fit.tsx'

const keyOf = ({ setupKey, players }: PlayedSetup) => `${setupKey} ${players}`

function setupWords({ boardName, rules, players, games }: PlayedSetup): string {
  const ruleset = text.presetOf(rules)?.name.toLowerCase() ?? 'custom'
  return `${isolate(boardName ?? 'Untitled board')}, ${ruleset} rules, ${players} players (${figure(games)})`
}

export function LengthsPanel(): ReactNode {
  const [board] = useAddressField('board')
  const query = useQuery(trpc.admin.overview.setups.queryOptions({ board }))
  const [chosen, choose] = useState('')
  return (
    <Panel title="Length by board">
      <Loaded query={query}>
        {(setups) => {
          const shown = setups.find((setup) => keyOf(setup) === chosen) ?? setups[0]
          if (!shown) return <p className="text-muted">No such game has finished yet.</p>
          return (
            <>
              <SelectField
                label="Board, rules and players, most played first"
                value={keyOf(shown)}
                onChange={({ target }) => choose(target.value)}
              >
                {setups.map((setup) => (
                  <option key={keyOf(setup)} value={keyOf(setup)}>
                    {setupWords(setup)}
                  </option>
                ))}
              </SelectField>
              <Lengths {...shown} />
              <Disclosure title="These rules">
                <RulesSummary rules={shown.rules} />
              </Disclosure>
            </>
          )
        }}
      </Loaded>
      <FindForm field="board" label="Find a less played board" />
    </Panel>
  )
}

function Lengths({ setupKey, players }: PlayedSetup): ReactNode {
  const query = useQuery(trpc.admin.overview.lengths.queryOptions({ setupKey, players }))
  return (
    <Loaded query={query}>
      {({ board, rules, lengths }) => (
        <ExpectedLength {...{ board, rules, players }}>
          {(length) => <Comparison {...{ lengths, rules, length, players }} />}
        </ExpectedLength>
      )}
    </Loaded>
  )
}

interface ComparisonProps extends Pick<ObservedLengths, 'lengths' | 'rules'> {
  length: LengthDistribution
  players: number
}

function Comparison({ lengths, rules, length, players }: ComparisonProps): ReactNode {
  const { games, mean, fit } = fitLengths(lengths, length, rules)
  const expected = visibleShares(length)
  const counts = new Map(lengths)
  const observed = expected.map((_, rolls) => (counts.get(rolls) ?? 0) / games)
  // Fewer games need wider steps, or the curve is all noise.
  const rounds = Math.ceil(expected.length / players / Math.max(8, Math.sqrt(games)))
  const words = `${counted(games, 'finished game')} took ${figure(mean, 1)} rolls on average, against ${figure(length.mean, 1)} ${rules.choose ? 'under best play' : 'expected'}.`
  return (
    <>
      <LengthChart
        label={words}
        players={players * rounds}
        curves={[
          { key: 'observed', label: 'Observed', kind: 'area', shares: observed },
          {
            key: 'expected',
            label: rules.choose ? 'Best play' : 'Expected',
            kind: 'line',
            dashed: true,
            colour: 'var(--color-ink)',
            shares: expected,
          },
        ]}
      />
      <FitNotice fit={fit}>{words}</FitNotice>
    </>
  )
}
