import { MAX_DRAWN_SQUARES } from '@ladders/board'
import { type BoardJson, type Chains, defaultColumns } from '@ladders/engine'
import type { ReactNode } from 'react'
import { SelectField } from '../../../design/field.tsx'
import { NumberField } from '../../../design/number-field.tsx'
import { studioText } from '../../../language/studio-text.ts'
import { setGoal, setSize } from '../draft/design.ts'
import { edit } from '../draft/store.ts'

const { say } = studioText

export function BoardSettings({ board }: { board: BoardJson }): ReactNode {
  const { size, goal = size, columns = defaultColumns(size), chains = 'forbid' } = board
  return (
    <div className="grid grid-cols-3 gap-3">
      <NumberField
        label={say('studio.squares')}
        value={size}
        least={2}
        most={MAX_DRAWN_SQUARES}
        onChange={(next) => edit({ board: setSize(board, next) })}
      />
      <NumberField
        label={say('studio.columns')}
        value={Math.min(columns, size)}
        least={1}
        most={size}
        onChange={(next) => edit({ board: { ...board, columns: next } })}
      />
      <NumberField
        label={say('studio.goal')}
        value={goal}
        least={1}
        most={size}
        onChange={(next) => edit({ board: setGoal(board, next) })}
      />
      <SelectField
        label={say('chains.title')}
        className="col-span-3"
        value={chains}
        onChange={({ target }) => edit({ board: { ...board, chains: target.value as Chains } })}
      >
        <option value="forbid">{say('chains.forbid')}</option>
        <option value="follow">{say('chains.follow')}</option>
        <option value="oneHop">{say('chains.oneHop')}</option>
      </SelectField>
    </div>
  )
}
