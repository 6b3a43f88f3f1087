import type { ObservedFaces } from '@ladders/api/admin'
import { useQuery } from '@tanstack/react-query'
import { type ReactNode, useState } from 'react'
import { Chart } from '../../analysis/charts/chart.tsx'
import { trpc } from '../../api/queries.tsx'
import { SelectField } from '../../design/field.tsx'
import { Panel } from '../../design/panel.tsx'
import { percent } from '../../language/formats.ts'
import { Loaded } from '../page.tsx'
import { counted } from '../words.tsx'
import { FitNotice, fitFaces } from './fit.tsx'

function dieWords({ die }: ObservedFaces): string {
  if ('sides' in die) return `${die.sides} sides`
  return `Faces ${die.faces.join(', ')}${die.weights ? `; weights ${die.weights.join(', ')}` : ''}`
}

export function FacesPanel(): ReactNode {
  const query = useQuery(trpc.admin.overview.faces.queryOptions())
  const [chosen, choose] = useState('')
  return (
    <Panel title="Dice faces">
      <Loaded query={query}>
        {(dice) => {
          const shown = dice.find((die) => dieWords(die) === chosen) ?? dice[0]
          if (!shown) return <p className="text-muted">No game has ended yet.</p>
          const { throws, shares, fit } = fitFaces(shown)
          const words = `${counted(throws, 'throw')} in games that have ended.`
          return (
            <>
              <SelectField
                label="Kind of die"
                value={dieWords(shown)}
                onChange={({ target }) => choose(target.value)}
              >
                {dice.map((die) => (
                  <option key={dieWords(die)}>{dieWords(die)}</option>
                ))}
              </SelectField>
              <Chart
                label={`Each face’s share of ${words}`}
                rows={shares}
                x="face"
                xLabel="Face"
                formatY={(share) => percent(share, 2)}
                height={200}
                series={[
                  { key: 'observed', label: 'Observed', kind: 'bar' },
                  {
                    key: 'expected',
                    label: 'Expected',
                    kind: 'line',
                    dashed: true,
                    colour: 'var(--color-ink)',
                  },
                ]}
              />
              <FitNotice fit={fit}>{words}</FitNotice>
            </>
          )
        }}
      </Loaded>
    </Panel>
  )
}
