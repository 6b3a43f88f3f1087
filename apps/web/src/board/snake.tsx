import type { Jump } from '@ladders/engine'
import type { ReactNode } from 'react'
import { offset, type Station, spineOf } from './curves.ts'
import { type Grid, polyline } from './geometry.ts'
import type { Palette, Skin } from './palette.ts'

type Mark = (station: Station, radius: number) => string

const shape = (station: Station, corners: [aside: number, ahead: number][]) =>
  `${polyline(corners.map(([aside, ahead]) => offset(station, aside, ahead)))}Z`

const band: Mark = (station, radius) =>
  shape(station, [
    [-radius, -5],
    [0, 0],
    [radius, -5],
    [radius, 2],
    [0, 7],
    [-radius, 2],
  ])

const diamond: Mark = (station, radius) =>
  shape(station, [
    [-radius * 0.65, 0],
    [0, radius * 0.9],
    [radius * 0.65, 0],
    [0, -radius * 0.9],
  ])

const spot: Mark = ({ x, y }, radius) => {
  const r = (radius * 0.48).toFixed(1)
  return `M${x.toFixed(1)} ${y.toFixed(1)}m-${r} 0a${r} ${r} 0 1 0 0-.01Z`
}

const MARKS = [diamond, band, spot]
const STATIONS_PER_MARK = 3

export function Snake({
  grid,
  jump,
  skin,
  palette,
}: {
  grid: Grid
  jump: Jump
  skin: Skin
  palette: Palette
}): ReactNode {
  const spine = spineOf(grid, jump)
  const girth = Math.min(14, 9.5 + spine.length / 12) * Math.sqrt(grid.zoom)
  const radii = spine.map((_, index) => girth * taper(index / (spine.length - 1)))
  const side = (sign: number) => spine.map((station, i) => offset(station, sign * radii[i]!))
  const body = `${polyline([...side(1), ...side(-1).reverse()])}Z`
  const mark = MARKS[(jump.from + jump.to) % MARKS.length]!
  const pattern = spine
    .map((station, i) =>
      i % STATIONS_PER_MARK === 1 && i > 2 && radii[i]! > 4 ? mark(station, radii[i]! - 1) : '',
    )
    .join('')

  return (
    <g strokeLinejoin="round" strokeLinecap="round">
      <path d={body} fill={palette.shadow} opacity={0.16} transform="translate(3 5)" />
      <path d={body} fill={skin.body} stroke={skin.edge} strokeWidth={2.6} />
      <path d={pattern} fill={skin.pattern} />
      <Face neck={spine[0]!} skin={skin} tongue={palette.tongue} scale={Math.sqrt(grid.zoom)} />
    </g>
  )
}

/** The body's radius as a share of its greatest, from the neck at 0 to the tail's tip at 1. */
function taper(share: number): number {
  return Math.min(0.8 + share, 1, 0.12 + 1.25 * (1 - share) ** 0.75)
}

/** Upright whichever way the body leaves, leaning only a little, so that it reads as a face. */
function Face({
  neck,
  skin,
  tongue,
  scale,
}: {
  neck: Station
  skin: Skin
  tongue: string
  scale: number
}): ReactNode {
  const lean = Math.round(-neck.along.x * 22)
  return (
    <g
      transform={`translate(${neck.x} ${neck.y}) rotate(${lean}) scale(${scale.toFixed(2)})`}
      stroke={skin.edge}
      strokeWidth={2.6}
    >
      <ellipse rx={25} ry={19.5} fill={skin.body} />
      <path d="M0 9v13m0 0l-4.5 6m4.5-6l4.5 6" stroke={tongue} strokeWidth={3.8} fill="none" />
      <path d="M-13 4q13 11 26 0" fill="none" />
      {[-10.5, 10.5].map((x) => (
        <g key={x}>
          <circle cx={x} cy={-12} r={8.6} fill="#fff" strokeWidth={2.2} />
          <circle cx={x * 0.86} cy={-11} r={4} fill="#20142e" stroke="none" />
        </g>
      ))}
    </g>
  )
}
