import { MAX_DRAWN_SQUARES } from '@ladders/board'
import { type BoardJson, type Chains, defaultColumns } from '@ladders/engine'
import type { ReactNode } from 'react'
import { SelectField } from '../../../design/field.tsx'
import { NumberField } from '../../../design/number-field.tsx'
import { setGoal, setSize } from '../draft/design.ts'
import { edit } from '../draft/store.ts'

export function BoardSettings({ board }: { board: BoardJson }): ReactNode {
  const { size, goal = size, columns = defaultColumns(size), chains = 'forbid' } = board
  return (
    <div className="grid grid-cols-3 gap-3">
      <NumberField
        label="Squares"
        value={size}
        least={2}
        most={MAX_DRAWN_SQUARES}
        onChange={(next) => edit({ board: setSize(board, next) })}
      />
      <NumberField
        label="Columns"
        value={Math.min(columns, size)}
        least={1}
        most={size}
        onChange={(next) => edit({ board: { ...board, columns: next } })}
      />
      <NumberField
        label="Goal"
        value={goal}
        least={1}
        most={size}
        onChange={(next) => edit({ board: setGoal(board, next) })}
      />
      <SelectField
        label="When a jump ends where another starts"
        className="col-span-3"
        value={chains}
        onChange={({ target }) => edit({ board: { ...board, chains: target.value as Chains } })}
      >
        <option value="forbid">Don’t allow it</option>
        <option value="follow">Keep going, jump after jump</option>
        <option value="oneHop">Take the first jump only</option>
      </SelectField>
    </div>
  )
}
