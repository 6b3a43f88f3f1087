import { MAX_TEXT_LENGTH } from '@ladders/engine'
import { Clock } from 'lucide-react'
import type { ReactNode } from 'react'
import { nameOf } from './draft/design.ts'
import type { History } from './draft/history.ts'
import { edit } from './draft/store.ts'
import type { Length } from './insight/insight.ts'
import { duration } from './insight/words.ts'
import { saveStateOf } from './sharing/save.ts'

const SAVE_WORDS = {
  never: 'Draft',
  changed: 'Changed since you saved',
  saved: 'Saved',
}

/** The board's name and whether it is saved. Phones get its length too, as the figures are out of view. */
export function Title({
  history,
  length,
}: {
  history: History
  length: Length | null | undefined
}): ReactNode {
  const { board, key } = history.present
  const before = history.past.at(-1)
  const isReplaced = before && before.key !== key && before.board.jumps.length > 0
  return (
    <div className="flex min-w-0 flex-[1_1_14rem] items-center gap-2">
      <div className="min-w-0 grow">
        <input
          aria-label="Board name"
          dir="auto"
          placeholder="Name your board"
          maxLength={MAX_TEXT_LENGTH}
          value={board.name ?? ''}
          onChange={({ target }) => edit({ board: { ...board, name: target.value } }, 'name')}
          className="-ml-2 w-full truncate rounded-xl px-2 font-display font-semibold text-2xl placeholder:text-muted hover:bg-well sm:text-3xl"
        />
        <p role="status" aria-label="Draft" className="truncate text-muted text-sm">
          {SAVE_WORDS[saveStateOf(history)]}
          {isReplaced && `. Undo brings back “${nameOf(before.board)}”`}
        </p>
      </div>
      {length && (
        <p
          aria-hidden
          className="flex shrink-0 items-center gap-1 rounded-full bg-leaf-soft px-2.5 py-1 font-extrabold text-leaf text-sm lg:hidden"
        >
          <Clock className="size-4" strokeWidth={2.6} />
          {duration(length.median)}
        </p>
      )}
    </div>
  )
}
