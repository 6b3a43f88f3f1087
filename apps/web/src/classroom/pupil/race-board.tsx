import { CrowdIcon, CrowdLayer } from '@ladders/board/crowd'
import { BoardView, type TokenPlace } from '@ladders/board/react'
import type { RaceView } from '@ladders/protocol/race'
import { clsx } from 'clsx'
import { type ReactNode, useState } from 'react'
import { BoardZoom } from '../../design/zoom/zoom.tsx'
import { text } from '../../language/text.ts'

interface RaceBoardProps {
  view: RaceView
  /** A pupil's own token. The class is faint behind it. */
  own?: TokenPlace
  /** Squares to keep in view. */
  follow?: number | readonly number[]
  /** Over the board. */
  marks?: ReactNode
  /** A question lies over it, on screens that have no room for both. */
  covered?: boolean
}

/** The class on the board: squares alone, with no names. */
export function RaceBoard({ view, own, follow, marks, covered }: RaceBoardProps): ReactNode {
  const { board } = view
  const mine = view.role === 'pupil' ? view.me.seatId : undefined
  // The class stands still during a question, so that nothing draws the eye from it.
  const [tokens, setTokens] = useState(view.tokens)
  if (!covered && tokens !== view.tokens) setTokens(view.tokens)
  const others = tokens
    .filter(({ seatId }) => seatId !== mine)
    .map(({ seatId, square, via }) => ({ seat: seatId, square, landed: via ?? undefined }))
  return (
    <div
      inert={covered}
      className={clsx('min-h-0 [grid-area:board]', covered && 'opacity-0 roomy:beside:opacity-100')}
    >
      <BoardZoom board={board} follow={follow}>
        {/* A screen reader has a pupil's square from their score, and each move in words. */}
        <div aria-hidden={own && true}>
          <BoardView
            {...{ board, text }}
            tokens={own && [own]}
            activeSeat={0}
            tokenIcon={() => <CrowdIcon seat={mine!} />}
            overlay={
              <>
                <CrowdLayer {...{ board, text }} tokens={others} faint={own !== undefined} />
                {marks}
              </>
            }
          />
        </div>
      </BoardZoom>
    </div>
  )
}
