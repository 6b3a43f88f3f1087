import type { HouseRules } from '@ladders/engine'
import { ArrowLeftRight } from 'lucide-react'
import { memo, type ReactNode, useState } from 'react'
import { type Curve, LengthChart } from '../../../analysis/charts/length-chart.tsx'
import { duration } from '../../../analysis/charts/number-words.ts'
import { ignoreSecondTap } from '../../../browser/second-tap.ts'
import { Button } from '../../../design/button.tsx'
import { Notice } from '../../../design/notice.tsx'
import { faultText } from '../../../language/fault-text.ts'
import { figure, percent } from '../../../language/formats.ts'
import { studioText } from '../../../language/studio-text.ts'
import { text } from '../../../language/text.ts'
import { RulesEditor } from '../../../rules/rules-editor.tsx'
import { edit } from '../draft/store.ts'
import { Assumptions } from './assumptions.tsx'
import type { Figures, Length } from './figures.ts'
import { useFigures } from './use-figures.ts'

const { say } = studioText

const ROWS: readonly [name: string, value: (figures: Figures) => ReactNode][] = [
  [say('stat.typical'), ({ length }) => length && <Rolls rolls={length.median} length={length} />],
  [say('stat.longest'), ({ length }) => length && <Rolls rolls={length.p99} length={length} />],
  [say('stat.fewest'), ({ route }) => route && figure(route.length)],
  [say('stat.firstWins'), ({ wins }) => wins && percent(wins[0]!)],
  [
    say('stat.title'),
    ({ length, winsAreExact }) =>
      length && (length.isExact && winsAreExact ? say('compare.exact') : say('compare.simulated')),
  ],
]

function rulesName(rules: HouseRules): string {
  return text.presetOf(rules)?.name ?? say('compare.custom')
}

function Rolls({ rolls, length }: { rolls: number; length: Length }): ReactNode {
  return (
    <>
      {duration(rolls, length)}{' '}
      <span className="font-medium text-muted max-sm:block">
        {say('stat.rolls', { count: rolls })}
      </span>
    </>
  )
}

interface ComparePanelProps {
  /** The board's own rules. */
  rules: HouseRules
  figures: Figures
  players: number
  otherRules: HouseRules
  onOtherRules: (rules: HouseRules) => void
}

/** The board's house rules beside another set. */
export const ComparePanel: (props: ComparePanelProps) => ReactNode = memo(
  ({ rules, figures, players, otherRules, onOtherRules }) => {
    const other = useFigures({ board: figures.board, rules: otherRules }, players, true)
    const [fault, setFault] = useState<string>()
    const sides = [
      {
        key: 'own',
        label: say('compare.own', { rules: rulesName(rules) }),
        colour: 'var(--color-leaf)',
        figures,
      },
      {
        key: 'other',
        label: say('compare.other', { rules: rulesName(otherRules) }),
        colour: 'var(--color-plum)',
        figures: other.figures,
      },
    ]
    const curves = sides.flatMap(({ figures, ...side }): Curve[] =>
      figures?.length ? [{ ...side, kind: 'area', shares: figures.length.shares }] : [],
    )

    function swap(): void {
      ignoreSecondTap()
      edit({ rules: otherRules })
      onOtherRules(rules)
    }

    return (
      <>
        <table
          aria-label={say('compare.table')}
          aria-busy={!other.isCurrent}
          className="w-full table-fixed text-start [&_th]:text-start text-sm"
        >
          <thead>
            <tr>
              <td />
              {sides.map(({ key, label, colour }) => (
                <th
                  key={key}
                  className="pb-1 font-display font-semibold sm:text-base"
                  style={{ color: colour }}
                >
                  {label}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {ROWS.map(([name, value]) => (
              <tr key={name} className="border-t">
                <th scope="row" className="py-1.5 pe-2 font-medium text-muted">
                  {name}
                </th>
                {sides.map(({ key, figures }) => (
                  <td key={key} className="font-bold">
                    {(figures && value(figures)) ?? '–'}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        <Assumptions
          rules={{ choose: rules.choose ?? otherRules.choose, ask: rules.ask ?? otherRules.ask }}
          players={players}
        />
        {other.figures?.winsReason && !other.figures.problem && (
          <Notice tone="warning">
            {say('compare.noChances', { reason: faultText.fault(other.figures.winsReason) })}
          </Notice>
        )}
        {other.figures?.problem && (
          <Notice tone="warning">
            {say('compare.problem', { problem: faultText.fault(other.figures.problem) })}
          </Notice>
        )}
        {curves.length > 0 && (
          <LengthChart label={say('compare.chart')} curves={curves} players={players} />
        )}
        <div className="flex items-center justify-between gap-3">
          <h3 className="text-lg">{say('compare.otherRules')}</h3>
          <Button size="small" icon={ArrowLeftRight} disabled={fault !== undefined} onClick={swap}>
            {say('compare.swap')}
          </Button>
        </div>
        <RulesEditor rules={otherRules} onChange={onOtherRules} onFault={setFault} />
      </>
    )
  },
)
