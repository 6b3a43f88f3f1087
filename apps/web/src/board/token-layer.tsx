import { animate } from 'motion/mini'
import { type ReactNode, useLayoutEffect, useRef } from 'react'
import type { Grid } from './geometry.ts'
import { type Pose, posesAlong, type Route, restingPose } from './poses.ts'
import { TOKEN_LOOKS, TokenIcon } from './token-icon.tsx'

/** Where a seat's token is. With a `route`, it is on its way from there. */
export interface TokenPlace {
  readonly square: number
  readonly route?: Route
}

const TOKEN_WIDTH = 84

/**
 * Tokens are elements of their own above the board, so the compositor moves them and the board's
 * hundreds of shapes are never painted again.
 */
export function TokenLayer({
  grid,
  tokens,
  names,
  activeSeat,
}: {
  grid: Grid
  /** By seat. */
  tokens: readonly TokenPlace[]
  names: readonly string[] | undefined
  activeSeat: number | null | undefined
}): ReactNode {
  const seats = tokens.map((_, seat) => seat)
  return seats.map((seat) => {
    const { square, route } = tokens[seat]!
    const crowd = seats.filter((other) => tokens[other]!.square === square && !tokens[other]!.route)
    const who = [names?.[seat], TOKEN_LOOKS[seat]!.name].filter(Boolean).join(', ')
    return (
      <Token
        key={seat}
        {...{ grid, seat, square, route }}
        pose={
          route ? posesAlong(grid, seat, route).at(-1)! : restingPose(grid, seat, square, crowd)
        }
        label={`${who}, ${square === 0 ? 'at the start' : `on square ${square}`}`}
        active={seat === activeSeat}
      />
    )
  })
}

function Token({
  grid,
  seat,
  square,
  route,
  pose,
  label,
  active,
}: {
  grid: Grid
  seat: number
  square: number
  route: Route | undefined
  pose: Pose
  label: string
  active: boolean
}): ReactNode {
  const element = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    if (!route || !element.current) return
    const transform = posesAlong(grid, seat, route).map((step) => transformOf(grid, step))
    const motion = animate(
      element.current,
      { transform },
      { duration: route.ms / 1000, ease: 'linear' },
    )
    return () => motion.cancel()
  }, [grid, seat, route])

  return (
    <div
      ref={element}
      role="img"
      aria-label={label}
      className="board-token"
      data-seat={seat}
      data-square={square}
      data-moving={route && true}
      data-active={active || undefined}
      style={{
        width: `${(100 * TOKEN_WIDTH * grid.zoom) / grid.box.width}%`,
        transform: transformOf(grid, pose),
      }}
    >
      <TokenIcon seat={seat} />
    </div>
  )
}

/** In percentages of the token's own size, so that it holds at any size of the page. */
function transformOf({ box, zoom }: Grid, { x, y, scale }: Pose): string {
  const percent = (offset: number) => `${((100 * offset) / (TOKEN_WIDTH * zoom) - 50).toFixed(1)}%`
  return `translate(${percent(x - box.x)}, ${percent(y - box.y)}) scale(${scale.toFixed(3)})`
}
