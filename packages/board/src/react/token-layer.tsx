import type { Text } from '@ladders/text'
import { type ReactNode, useLayoutEffect, useRef } from 'react'
import {
  posesAlong,
  type Route,
  type TokenPlace,
  transformOf,
  widthOf,
} from '../animation/poses.ts'
import { checkSeats, describeToken, type Pose, restingPose } from '../art/tokens.ts'
import type { Grid } from '../geometry.ts'
import { TokenIcon, useTokenLook } from './elements.tsx'

/**
 * Tokens are elements of their own above the board, so the compositor moves them and the board's
 * hundreds of shapes are never painted again.
 */
export function TokenLayer({
  grid,
  tokens: given,
  names,
  activeSeat,
  tokenIcon = (seat) => <TokenIcon seat={seat} />,
  text,
}: {
  grid: Grid
  /** By seat. */
  tokens: readonly (number | TokenPlace)[]
  names: readonly string[] | undefined
  activeSeat: number | null | undefined
  tokenIcon: ((seat: number) => ReactNode) | undefined
  text: Text
}): ReactNode {
  const tokens = given.map((token) => (typeof token === 'number' ? { square: token } : token))
  checkSeats(tokens.length)
  const lookOf = useTokenLook()
  const seats = tokens.map((_, seat) => seat)
  return seats.map((seat) => {
    const { square, route } = tokens[seat]!
    const crowd = seats.filter((other) => tokens[other]!.square === square && !tokens[other]!.route)
    return (
      <Token
        key={seat}
        {...{ grid, seat, square, route }}
        pose={
          route ? posesAlong(grid, seat, route).at(-1)! : restingPose(grid, seat, square, crowd)
        }
        label={describeToken(text, lookOf(seat), square, names?.[seat])}
        active={seat === activeSeat}
      >
        {tokenIcon(seat)}
      </Token>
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
  children,
}: {
  grid: Grid
  seat: number
  square: number
  route: Route | undefined
  pose: Pose
  label: string
  active: boolean
  children: ReactNode
}): ReactNode {
  const element = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    if (!route || !element.current) return
    const transform = posesAlong(grid, seat, route).map((step) => transformOf(grid, step))
    const motion = element.current.animate({ transform }, route.ms)
    return () => motion.cancel()
  }, [grid, seat, route])

  return (
    <div
      ref={element}
      role="img"
      aria-label={label}
      className="ladders-token"
      data-seat={seat}
      data-square={square}
      data-moving={route && true}
      data-active={active || undefined}
      style={{ width: widthOf(grid), transform: transformOf(grid, pose) }}
    >
      {children}
    </div>
  )
}
