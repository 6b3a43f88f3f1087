import type { Jump } from '@ladders/engine'
import { offset, type Station, spineOf } from '../curves.ts'
import { distance, type Grid, polyline } from '../geometry.ts'
import { type Shape, shape } from '../shapes.ts'
import type { Skin, Theme } from '../themes.ts'

type Mark = (station: Station, radius: number) => string

const polygon = (station: Station, corners: [aside: number, ahead: number][]) =>
  `${polyline(corners.map(([aside, ahead]) => offset(station, aside, ahead)))}Z`

const band: Mark = (station, radius) =>
  polygon(station, [
    [-radius, -5],
    [0, 0],
    [radius, -5],
    [radius, 2],
    [0, 7],
    [-radius, 2],
  ])

const diamond: Mark = (station, radius) =>
  polygon(station, [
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
const MARK_GAP = 24

export function drawSnake(grid: Grid, jump: Jump, skin: Skin, theme: Theme): Shape {
  const spine = spineOf(grid, jump)
  const length = distance(spine[0]!, spine.at(-1)!)
  const girth = Math.min(14, 9.6 + length / 96) * Math.sqrt(grid.zoom)
  const radii = spine.map((_, index) => girth * taper(index / (spine.length - 1)))
  const side = (sign: number) => spine.map((station, i) => offset(station, sign * radii[i]!))
  const body = `${polyline([...side(1), ...side(-1).reverse()])}Z`
  const mark = MARKS[(jump.from + jump.to) % MARKS.length]!
  const step = length / (spine.length - 1)
  const stride = Math.max(1, Math.round(MARK_GAP / step))
  const pattern = spine
    .map((station, i) =>
      (i - 1) % stride === 0 && i * step > 20 && radii[i]! > 4 ? mark(station, radii[i]! - 1) : '',
    )
    .join('')

  return shape('g', { strokeLinejoin: 'round', strokeLinecap: 'round' }, [
    shape('path', { d: body, fill: theme.shadow, fillOpacity: 0.16, transform: 'translate(3 5)' }),
    shape('path', { d: body, fill: skin.body, stroke: skin.edge, strokeWidth: 2.6 }),
    shape('path', { d: pattern, fill: skin.pattern }),
    drawFace(spine[0]!, skin, theme.tongue, Math.sqrt(grid.zoom)),
  ])
}

/** The body's radius as a share of its greatest, from the neck at 0 to the tail's tip at 1. */
function taper(share: number): number {
  return Math.min(0.8 + share, 1, 0.12 + 1.25 * (1 - share) ** 0.75)
}

/** Upright whichever way the body leaves, leaning only a little, so that it reads as a face. */
function drawFace(neck: Station, skin: Skin, tongue: string, scale: number): Shape {
  const lean = Math.round(-neck.along.x * 22)
  const place = `translate(${neck.x.toFixed(1)} ${neck.y.toFixed(1)})`
  const transform = `${place} rotate(${lean}) scale(${scale.toFixed(2)})`
  return shape('g', { transform, fill: 'none', stroke: skin.edge, strokeWidth: 2.6 }, [
    shape('ellipse', { rx: 25, ry: 19.5, fill: skin.body }),
    shape('path', { d: 'M0 9v13m0 0l-4.5 6m4.5-6l4.5 6', stroke: tongue, strokeWidth: 3.8 }),
    shape('path', { d: 'M-13 4q13 11 26 0' }),
    ...[-1, 1].flatMap((side) => [
      shape('circle', { cx: side * 10.5, cy: -12, r: 8.6, fill: '#fff', strokeWidth: 2.2 }),
      shape('circle', { cx: side * 9, cy: -11, r: 4, fill: '#20142e', stroke: 'none' }),
    ]),
  ])
}
