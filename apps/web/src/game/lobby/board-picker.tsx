import { BoardView } from '@ladders/board/react'
import type { BoardJson, HouseRules } from '@ladders/engine'
import { sameRules } from '@ladders/text'
import { Check, FlaskConical } from 'lucide-react'
import { type ReactNode, useEffect, useState } from 'react'
import { messageOf } from '../../api/errors.ts'
import { Button } from '../../design/button.tsx'
import { Notice } from '../../design/notice.tsx'
import { Radio, RadioGroup } from '../../design/radio.tsx'
import { frameText } from '../../language/frame-text.ts'
import { lobbyText } from '../../language/lobby-text.ts'
import { text } from '../../language/text.ts'
import type { BoardList } from '../client.ts'

const { say, rich } = lobbyText

interface BoardPickerProps {
  board: BoardJson
  rules: HouseRules
  onPick: (change: { board?: BoardJson; rules?: HouseRules }) => void
  listBoards: () => Promise<BoardList>
}

/** The gallery's boards and the host's own, as thumbnails. A saved board's house rules are offered. */
export function BoardPicker({ board, rules, onPick, listBoards }: BoardPickerProps): ReactNode {
  const { boards, more, busy, error, retry } = useBoardList(listBoards)
  const [first] = useState(board)
  const [unfolded, setUnfolded] = useState(false)
  const chosen = keyOf(board)
  const listed = boards.filter(
    (offer) => unfolded || !offer.specialist || [chosen, keyOf(first)].includes(keyOf(offer.board)),
  )
  const offers = new Map(listed.map((offer) => [keyOf(offer.board), offer]))
  // A game made from someone's link is on a board that neither list holds.
  const shown = offers.has(keyOf(first))
    ? offers
    : new Map([[keyOf(first), { board: first }], ...offers])
  const savedRules = offers.get(chosen)?.rules

  return (
    <>
      <div className="-mx-4 flex snap-x scroll-px-4 gap-2 overflow-x-auto px-4 py-1.5 sm:mx-0 sm:grid sm:grid-cols-4 sm:overflow-visible sm:p-0">
        <RadioGroup aria-label={frameText.say('frame.board')} className="contents">
          {[...shown].map(([key, offer]) => (
            <Radio
              key={key}
              checked={key === chosen}
              onChoose={() => onPick({ board: offer.board })}
              className="flex shrink-0 snap-start flex-col rounded-2xl border-2 border-transparent p-1.5 hover:bg-well data-checked:border-leaf data-checked:bg-leaf-soft max-sm:w-29"
            >
              <div aria-hidden className="aspect-square w-full">
                <BoardView board={offer.board} detail="thumbnail" fit="contain" />
              </div>
              <bdi className="mt-1 line-clamp-2 font-extrabold text-sm leading-tight">
                {text.boardName(offer.board) ?? say('lobby.untitled')}
              </bdi>
              <span className="text-muted text-xs">
                {text.say('board.squares', { count: offer.board.size })}
              </span>
              {key === chosen && (
                <span className="absolute -top-1.5 -end-1.5 grid size-6 animate-pop place-items-center rounded-full bg-leaf text-on-leaf">
                  <Check aria-hidden className="size-4" strokeWidth={3.5} />
                </span>
              )}
            </Radio>
          ))}
        </RadioGroup>
        {boards.some(({ specialist }) => specialist) && (
          <button
            type="button"
            aria-expanded={unfolded}
            onClick={() => setUnfolded(!unfolded)}
            className="flex shrink-0 snap-start flex-col items-center justify-center gap-1 rounded-2xl p-1.5 font-bold text-muted text-sm leading-tight hover:bg-well max-sm:w-24"
          >
            <FlaskConical aria-hidden />
            {say('lobby.specialistBoards')}
          </button>
        )}
      </div>
      {error ? (
        <Notice
          tone="error"
          action={
            <Button busy={busy} onClick={retry}>
              {frameText.say('frame.retry')}
            </Button>
          }
        >
          {say('lobby.boardsFailed', { error })}
        </Notice>
      ) : (
        more && (
          <Button size="small" busy={busy} onClick={more}>
            {say('lobby.moreBoards')}
          </Button>
        )
      )}
      {savedRules && !sameRules(savedRules, rules) && (
        <Notice
          action={
            <Button onClick={() => onPick({ rules: savedRules })}>{say('lobby.useRules')}</Button>
          }
        >
          {rich('lobby.savedRules', {
            rules: text.rules(savedRules).join(' '),
            plain: (words) => <span className="font-normal">{words}</span>,
          })}
        </Notice>
      )}
    </>
  )
}

/** The boards listed so far, which stay if a longer list fails. */
function useBoardList(listBoards: () => Promise<BoardList>): {
  boards: BoardList['boards']
  more?: () => void
  retry: () => void
  busy: boolean
  error?: string
} {
  const [request, setRequest] = useState({ list: listBoards })
  const [answer, setAnswer] = useState<BoardList & { to?: object; error?: string }>({ boards: [] })
  useEffect(() => {
    request.list().then(
      (list) => setAnswer({ ...list, to: request }),
      (error) => setAnswer((before) => ({ ...before, to: request, error: messageOf(error) })),
    )
  }, [request])
  const { boards, more, error, to } = answer
  return {
    boards,
    more: more && (() => setRequest({ list: more })),
    retry: () => setRequest({ ...request }),
    busy: to !== request,
    error,
  }
}

/** The server writes equal boards alike. */
function keyOf(board: BoardJson): string {
  return JSON.stringify(board)
}
