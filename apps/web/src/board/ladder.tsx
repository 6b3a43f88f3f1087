import type { Jump } from '@ladders/engine'
import type { ReactNode } from 'react'
import { offset, straight } from './curves.ts'
import { anchorOf, distance, type Grid, polyline } from './geometry.ts'
import type { Skin } from './palette.ts'

const RUNG_GAP = 29
const OVERHANG = 8

export function Ladder({
  grid,
  jump,
  skin,
  shadow,
}: {
  grid: Grid
  jump: Jump
  skin: Skin
  shadow: string
}): ReactNode {
  const top = anchorOf(grid, jump.to)
  const foot = straight(anchorOf(grid, jump.from), top)
  const length = distance(foot, top)
  const weight = Math.sqrt(grid.zoom)
  const half = 15 * weight
  const count = Math.round(length / (RUNG_GAP * weight))
  const rails = [-half, half]
    .map((aside) =>
      polyline([offset(foot, aside, -OVERHANG), offset(foot, aside, length + OVERHANG)]),
    )
    .join('')
  const rungs = Array.from({ length: count }, (_, rung) => {
    const ahead = (length * (rung + 0.5)) / count
    return polyline([offset(foot, -half, ahead), offset(foot, half, ahead)])
  }).join('')

  return (
    <g fill="none" strokeLinecap="round">
      <path
        d={rails + rungs}
        stroke={shadow}
        strokeWidth={8}
        opacity={0.16}
        transform="translate(3 5)"
      />
      <path d={rungs} stroke={skin.edge} strokeWidth={8.5 * weight} />
      <path d={rungs} stroke={skin.pattern} strokeWidth={4.5 * weight} />
      <path d={rails} stroke={skin.edge} strokeWidth={10 * weight} />
      <path d={rails} stroke={skin.body} strokeWidth={5.6 * weight} />
    </g>
  )
}
