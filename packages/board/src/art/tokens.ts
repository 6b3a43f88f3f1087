import { english, isolate, type Text } from '@ladders/text'
import { anchorOf, type Grid, type Point, startOf } from '../geometry.ts'
import { type Shape, shape } from '../shapes.ts'

/** How a seat's token looks. Shapes differ as well as colours, for players who confuse colours. */
export interface TokenLook {
  readonly shape: string
  readonly colour: string
  readonly path: string
  /** How far below the middle its eyes are. */
  readonly eyes: number
}

/** By seat. */
export const TOKEN_LOOKS: readonly TokenLook[] = [
  {
    shape: 'circle',
    colour: '#f0384a',
    eyes: -3,
    path: 'M-35 0a35 35 0 1 0 70 0a35 35 0 1 0-70 0z',
  },
  {
    shape: 'square',
    colour: '#2178f0',
    eyes: -3,
    path: 'M-21-32h42q11 0 11 11v42q0 11-11 11h-42q-11 0-11-11v-42q0-11 11-11z',
  },
  {
    shape: 'star',
    colour: '#ffc21a',
    eyes: 0,
    path: 'M0-38l13 22 25 6-17 19 3 26-24-10-24 10 3-26-17-19 25-6z',
  },
  {
    shape: 'triangle',
    colour: '#17b25e',
    eyes: 7,
    path: 'M-7-33q7-10 14 0l30 53q5 12-7 12h-60q-12 0-7-12z',
  },
  {
    shape: 'diamond',
    colour: '#a04cf0',
    eyes: -3,
    path: 'M-6-37q6-6 12 0l30 31q5 6 0 12l-30 31q-6 6-12 0l-30-31q-5-6 0-12z',
  },
  {
    shape: 'heart',
    colour: '#ff8226',
    eyes: -6,
    path: 'M0 36c-14-10-38-26-38-47c0-24 28-30 38-11c10-19 38-13 38 11c0 21-24 37-38 47z',
  },
]

/** A table's six, and four more to choose from. */
export const ALL_LOOKS: readonly TokenLook[] = [
  ...TOKEN_LOOKS,
  {
    shape: 'cat',
    colour: '#2fd4e0',
    eyes: 3,
    path: 'M-32-35l21 15h22l21-15q6 26 3 41q-5 28-35 28t-35-28q-3-15 3-41z',
  },
  {
    shape: 'ghost',
    colour: '#ff9ccf',
    eyes: -8,
    path: 'M-31-5a31 31 0 0 1 62 0v40l-15-11-16 12-16-12-15 11z',
  },
  {
    shape: 'flower',
    colour: '#b5e036',
    eyes: -3,
    path: 'M-19-19a19 19 0 0 1 38 0a19 19 0 0 1 0 38a19 19 0 0 1-38 0a19 19 0 0 1 0-38z',
  },
  {
    shape: 'drop',
    colour: '#b07a4a',
    eyes: 5,
    path: 'M0-39c12 15 31 27 31 47a31 29 0 0 1-62 0c0-20 19-32 31-47z',
  },
]

/** By seat, the shape of each one's token. A seat with none has that of `TOKEN_LOOKS`. */
export type Shapes = readonly string[] | undefined

export function tokenLook(seat: number, shapes?: Shapes): TokenLook {
  return ALL_LOOKS.find(({ shape }) => shape === shapes?.[seat]) ?? TOKEN_LOOKS[seat]!
}

/** Such as `red circle`, for a seat or a look. */
export function tokenName(token: number | TokenLook, text: Text = english): string {
  const { shape } = typeof token === 'number' ? tokenLook(token) : token
  return text.say('drawing.look', { shape })
}

/** Such as `Ana, red circle, on square 5`. */
export function describeToken(text: Text, token: TokenLook, square: number, name?: string): string {
  const look = tokenName(token, text)
  return name
    ? text.say('drawing.namedToken', { name: isolate(name), look, square })
    : text.say('drawing.token', { look, square })
}

/** The width on the board of the box that holds a token, at a zoom and a scale of 1. */
export const TOKEN_WIDTH = 84

/** A token, in a box from -50,-50 to 50,50. */
export function drawLook({ colour, path: d, eyes }: TokenLook): Shape {
  const face = `M-10 ${eyes - 3}v4M10 ${eyes - 3}v4M-7 ${eyes + 12}q7 6 14 0`
  return shape('g', { stroke: '#20142e', strokeLinejoin: 'round', strokeLinecap: 'round' }, [
    shape('path', { d, strokeWidth: 19 }),
    shape('path', { d, stroke: '#fff', strokeWidth: 11 }),
    shape('path', { d, fill: colour, stroke: 'none' }),
    shape('path', { d: face, fill: 'none', strokeWidth: 5.5 }),
  ])
}

/** Where a token is drawn, and how large. */
export interface Pose extends Point {
  readonly scale: number
}

/** By the number of tokens on a square: their scale, then each one's offset from its anchor. */
const CROWDS: readonly (readonly [scale: number, ...offsets: [number, number][]])[] = [
  [1, [0, 0]],
  [0.78, [-25, 5], [19, -3]],
  [0.68, [-29, 14], [17, 14], [2, -24]],
  [0.64, [-29, 16], [17, 16], [-25, -26], [21, -26]],
  [0.54, [-41, 15], [-6, 15], [29, 15], [-22, -22], [13, -22]],
  [0.54, [-41, 15], [-6, 15], [29, 15], [-41, -22], [-6, -22], [29, -22]],
]

const START_SCALE = 0.8

/** The pose of a seat's token on a square that it shares with a crowd of seats, itself included. */
export function restingPose(
  grid: Grid,
  seat: number,
  square: number,
  crowd: readonly number[] = [seat],
): Pose {
  if (square === 0) return { ...startOf(grid, seat), scale: START_SCALE }
  const [scale, ...offsets] = CROWDS[crowd.length - 1]!
  const [right, down] = offsets[crowd.indexOf(seat)]!
  const { x, y } = anchorOf(grid, square)
  return { x: x + right * grid.zoom, y: y + down * grid.zoom, scale }
}

export function checkSeats(seats: number): void {
  if (seats <= TOKEN_LOOKS.length) return
  throw new RangeError(`A board shows up to ${TOKEN_LOOKS.length} tokens, not ${seats}.`)
}
