'use client'

import { type Board, parseBoard } from '@ladders/engine'
import { english } from '@ladders/text'
import { memo, type ReactNode, useLayoutEffect, useMemo, useRef } from 'react'
import { transformOf, widthOf } from '../animation/poses.ts'
import { drawLook, type Pose } from '../art/tokens.ts'
import { type Grid, gridOf } from '../geometry.ts'
import { BoardView, type BoardViewProps } from '../react/board-view.tsx'
import { type TokenIconProps, toElements } from '../react/elements.tsx'
import { prefersStillness } from '../react/use-playback.ts'
import { type CrowdPlace, posesOfJourney, routesBetween } from './journey.ts'
import { layOut, startPose } from './layout.ts'
import { lookOf } from './looks.ts'

export interface CrowdToken extends CrowdPlace {
  /** Gives it its look, and tells it from the others between renders. */
  readonly seat: number
  /** Rings it, and keeps it in front. */
  readonly stressed?: boolean | undefined
  /** A few words above it. */
  readonly label?: string | undefined
  /** For screen readers, which skip a token that has none. */
  readonly description?: string | undefined
}

export interface CrowdLayerProps extends Pick<BoardViewProps, 'board' | 'text'> {
  tokens: readonly CrowdToken[]
  /** The longest step that the dice allow. A move that no such step explains is flown. */
  reach?: number | undefined
  /** For a crowd behind the view's own token. */
  faint?: boolean | undefined
}

export type CrowdViewProps = CrowdLayerProps &
  Omit<BoardViewProps, 'tokens' | 'names' | 'activeSeat' | 'tokenIcon' | 'overlay'>

/** A board with up to about a hundred tokens, each of which walks by itself to wherever it is put. */
export function CrowdView({ tokens, reach, faint, ...view }: CrowdViewProps): ReactNode {
  const { board, text } = view
  return <BoardView {...view} overlay={<CrowdLayer {...{ board, text, tokens, reach, faint }} />} />
}

/** The crowd alone, for the `overlay` of a `BoardView`. */
export function CrowdLayer({
  board: given,
  tokens,
  reach = 6,
  faint,
  text = english,
}: CrowdLayerProps): ReactNode {
  const { grid, board } = useMemo(() => {
    const json = 'toJSON' in given ? given.toJSON() : given
    const parsed = parseBoard(json)
    return { grid: gridOf(json), board: parsed.ok ? parsed.value : null }
  }, [given])
  const { poses, counts } = layOut(grid, tokens, faint)
  return (
    <div className="ladders-crowd" data-faint={faint || undefined}>
      {tokens.map((token, index) => (
        <Token
          key={token.seat}
          {...token}
          {...poses[index]!}
          {...{ grid, board, reach, index, faint }}
          count={tokens.length}
        />
      ))}
      {counts.map(({ square, count, pose }) => (
        <div
          key={`on ${square}`}
          aria-hidden
          data-count={count}
          style={{ width: widthOf(grid), transform: transformOf(grid, pose) }}
        >
          <span>×{text.number(count)}</span>
        </div>
      ))}
    </div>
  )
}

/** Its props are flat, so that only the tokens which have changed are rendered again. */
interface TokenProps extends CrowdToken, Pose {
  readonly grid: Grid
  /** `null` for a draft with faults, on which tokens go straight to their squares. */
  readonly board: Board | null
  readonly reach: number
  readonly index: number
  readonly count: number
  readonly faint: boolean | undefined
}

/** The time in which a token makes room for another on its square. */
const SHIFT_MS = 250

const Token = memo(function Token(props: TokenProps): ReactNode {
  const { grid, seat, square, stressed, label, description } = props
  const element = useRef<HTMLDivElement>(null)
  const first = useRef(props).current
  const progress = useRef({ shown: props, wanted: props, moving: false }).current

  // One motion at a time, which the compositor can run alone. What comes meanwhile waits for its end.
  useLayoutEffect(() => {
    function advance(): void {
      const { shown, wanted } = progress
      const node = element.current
      if (!node) return
      progress.shown = wanted
      node.style.transform = transformOf(wanted.grid, wanted)
      const motion = document.hidden || prefersStillness() ? null : motionBetween(shown, wanted)
      progress.moving = motion !== null
      node.toggleAttribute('data-moving', motion?.travels === true)
      if (motion) node.animate(motion.frames, motion.ms).onfinish = advance
    }
    progress.wanted = props
    if (!progress.moving) advance()
  })

  return (
    <div
      ref={element}
      {...(description ? { role: 'img', 'aria-label': description } : { 'aria-hidden': true })}
      data-seat={seat}
      data-square={square}
      data-stressed={stressed || undefined}
      style={{ width: widthOf(grid), transform: transformOf(first.grid, first) }}
    >
      <CrowdIcon seat={seat} />
      {label && <span dir="auto">{label}</span>}
    </div>
  )
})

function motionBetween(
  from: TokenProps,
  to: TokenProps,
): { frames: Keyframe[]; ms: number; travels: boolean } | null {
  const { grid, board } = to
  const moved = from.square !== to.square || from.lap !== to.lap || from.landed !== to.landed
  const routes =
    moved && board && from.board === board ? routesBetween(board, from, to, to.reach) : []
  if (routes.length === 0) {
    const frames = [from, to].map((pose) => ({ transform: transformOf(grid, pose) }))
    const isStill = frames[0]!.transform === frames[1]!.transform
    return isStill ? null : { frames, ms: SHIFT_MS, travels: false }
  }
  const start = startPose(grid, to.index, to.count, to.faint)
  const { poses, ms } = posesOfJourney(grid, routes, { from, to, start })
  const frames = poses.map((pose) => ({ offset: pose.offset, transform: transformOf(grid, pose) }))
  return { frames, ms, travels: true }
}

/** A seat's token in a crowd, as decoration beside its player's name. */
export const CrowdIcon: (props: TokenIconProps) => ReactNode = memo(function CrowdIcon({
  seat,
  className,
  size = '1em',
}: TokenIconProps) {
  return (
    <svg aria-hidden viewBox="-50 -50 100 100" className={className} width={size} height={size}>
      {toElements([drawLook(lookOf(seat))])}
    </svg>
  )
})
