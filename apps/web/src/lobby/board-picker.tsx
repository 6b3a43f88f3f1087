import type { BoardJson, HouseRules } from '@ladders/engine'
import { useInfiniteQuery } from '@tanstack/react-query'
import { Check } from 'lucide-react'
import { RadioGroup } from 'radix-ui'
import { type ReactNode, useState } from 'react'
import { messageOf } from '../api/errors.ts'
import { trpc } from '../api/queries.tsx'
import { BoardView } from '../board/board-view.tsx'
import { Button } from '../design/button.tsx'
import { Notice } from '../design/notice.tsx'
import { sameRules } from '../rules/presets.ts'
import { describeRules } from '../rules/words.ts'
import type { Change } from './use-draft.ts'

const PAGING = { getNextPageParam: (page: { cursor: number | null }) => page.cursor }

interface BoardPickerProps {
  board: BoardJson
  rules: HouseRules
  onPick: (change: Change) => void
}

/** The gallery's boards and the host's own, as thumbnails. A saved board's house rules are offered. */
export function BoardPicker({ board, rules, onPick }: BoardPickerProps): ReactNode {
  const gallery = useInfiniteQuery(trpc.boards.gallery.infiniteQueryOptions({}, PAGING))
  const mine = useInfiniteQuery(trpc.boards.mine.infiniteQueryOptions({}, PAGING))
  const [first] = useState(board)
  const lists = [mine, gallery]

  const listed = lists.flatMap(({ data }) => data?.pages.flatMap(({ boards }) => boards) ?? [])
  const offers = new Map<string, { board: BoardJson; rules?: HouseRules }>()
  for (const { board, rules, builtIn, hidden } of listed) {
    if (!hidden) offers.set(keyOf(board), builtIn ? { board } : { board, rules })
  }
  // A game made from someone's link is on a board that neither list holds.
  const shown = offers.has(keyOf(first))
    ? offers
    : new Map([[keyOf(first), { board: first }], ...offers])
  const savedRules = offers.get(keyOf(board))?.rules
  const failed = lists.filter(({ error }) => error)
  const unfinished = lists.find(({ hasNextPage }) => hasNextPage)

  return (
    <>
      <RadioGroup.Root
        aria-label="Board"
        value={keyOf(board)}
        onValueChange={(key) => onPick({ board: shown.get(key)!.board })}
        className="-mx-4 flex snap-x scroll-px-4 gap-2 overflow-x-auto px-4 py-1.5 sm:mx-0 sm:grid sm:grid-cols-4 sm:overflow-visible sm:p-0"
      >
        {[...shown].map(([key, offer]) => (
          <RadioGroup.Item
            key={key}
            value={key}
            className="relative flex shrink-0 snap-start flex-col rounded-2xl border-2 border-transparent p-1.5 hover:bg-well aria-checked:border-leaf aria-checked:bg-leaf-soft max-sm:w-29"
          >
            <div aria-hidden className="aspect-square w-full">
              <BoardView board={offer.board} detail="thumbnail" fit="contain" />
            </div>
            <bdi className="mt-1 line-clamp-2 font-extrabold text-sm leading-tight">
              {offer.board.name ?? 'Untitled'}
            </bdi>
            <span className="text-muted text-xs">{offer.board.size} squares</span>
            <RadioGroup.Indicator className="absolute -top-1.5 -right-1.5 grid size-6 animate-pop place-items-center rounded-full bg-leaf text-on-leaf">
              <Check aria-hidden className="size-4" strokeWidth={3.5} />
            </RadioGroup.Indicator>
          </RadioGroup.Item>
        ))}
      </RadioGroup.Root>
      {unfinished && (
        <Button
          size="small"
          busy={unfinished.isFetchingNextPage}
          onClick={() => unfinished.fetchNextPage()}
        >
          More boards
        </Button>
      )}
      {failed[0] && (
        <Notice
          tone="error"
          action={
            <Button
              busy={failed.some(({ isFetching }) => isFetching)}
              onClick={() => Promise.all(failed.map((list) => list.refetch()))}
            >
              Try again
            </Button>
          }
        >
          More boards could not be listed. {messageOf(failed[0].error)}
        </Notice>
      )}
      {savedRules && !sameRules(savedRules, rules) && (
        <Notice
          action={<Button onClick={() => onPick({ rules: savedRules })}>Use its rules</Button>}
        >
          Your rules are kept. This board was saved with its own:{' '}
          <span className="font-normal">{describeRules(savedRules).join(' ')}</span>
        </Notice>
      )}
    </>
  )
}

/** The server writes equal boards alike. */
function keyOf(board: BoardJson): string {
  return JSON.stringify(board)
}
