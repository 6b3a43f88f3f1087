import { isolate } from '@ladders/text'
import { Clock } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { duration } from '../../analysis/charts/number-words.ts'
import { useIsStorageFailing } from '../../browser/stored.ts'
import { studioText } from '../../language/studio-text.ts'
import { text } from '../../language/text.ts'
import { isBlank, nameOf } from './draft/design.ts'
import type { History } from './draft/history.ts'
import { edit } from './draft/store.ts'
import type { Length } from './figures/figures.ts'
import type { SaveStatus } from './sharing/use-save-status.ts'

const { say } = studioText

interface TitleProps {
  history: History
  status: SaveStatus
  /** Why Save and Play are off. On a phone the cause itself is out of view. */
  obstacle: string | undefined
  length: Length | null | undefined
}

/** The board's name and whether it is saved. Phones get its length too, as the figures are out of view. */
export function Title({ history, status, obstacle, length }: TitleProps): ReactNode {
  const { board, key } = history.present
  // A built-in board's name is shown in the page's language, but never swapped while it is typed.
  const [typed, setTyped] = useState<string>()
  const before = history.past.at(-1)
  const isReplaced = before && before.key !== key && !isBlank(before) && before.board !== board
  const isAtRisk = useIsStorageFailing() && status.state !== 'saved'
  const words = [
    say('studio.state', { state: status.state === 'signed-out' ? 'signedOut' : status.state }),
    isAtRisk && say('studio.atRisk'),
    status.listed?.hidden && say('studio.hidden'),
    status.hasFollowed && say('studio.followed'),
    isReplaced && say('studio.replaced', { name: isolate(nameOf(before.board)) }),
  ].filter((note) => typeof note === 'string')
  return (
    <div className="grid min-w-0 flex-[1_1_14rem] grid-cols-[minmax(0,1fr)_auto] items-center">
      <input
        aria-label={say('studio.name')}
        dir="auto"
        placeholder={say('studio.unnamed')}
        value={(board.name === typed ? typed : text.boardName(board)) ?? ''}
        onChange={({ target }) => {
          setTyped(target.value)
          edit({ board: { ...board, name: target.value } }, 'name')
        }}
        className="-ms-2 w-full truncate rounded-xl px-2 font-display font-semibold text-2xl placeholder:text-muted placeholder-shown:[direction:inherit] hover:bg-well sm:text-3xl"
      />
      {length && (
        <p
          aria-hidden
          className="flex shrink-0 items-center gap-1 rounded-full bg-leaf-soft px-2.5 py-1 font-extrabold text-leaf text-sm lg:hidden"
        >
          <Clock className="size-4" strokeWidth={2.6} />
          {duration(length.median, length)}
        </p>
      )}
      {/* Two lines are kept for it, so that the board never moves under a finger. */}
      <p
        role="status"
        aria-label={say('studio.status')}
        className="col-span-2 min-h-8 text-muted text-sm/4"
      >
        {obstacle ? (
          <b className="text-berry">{obstacle}</b>
        ) : (
          <span className="line-clamp-2 break-words">
            {words.reduce((first, second) => say('studio.twoNotes', { first, second }))}
          </span>
        )}
      </p>
    </div>
  )
}
