import { TokenShapes } from '@ladders/board/react'
import type { Seat } from '@ladders/protocol'
import { type ReactNode, useMemo } from 'react'

interface SeatTokensProps {
  seats: readonly Pick<Seat, 'token'>[]
  children: ReactNode
}

/** Boards and icons inside it show these seats' tokens. */
export function SeatTokens({ seats, children }: SeatTokensProps): ReactNode {
  const shapes = useMemo(() => seats.map(({ token }) => token), [seats])
  return <TokenShapes value={shapes}>{children}</TokenShapes>
}
