import { type Jump, jumpKind } from '@ladders/engine'
import { english, type Text } from '@ladders/text'
import { spineOf } from './curves.ts'
import {
  anchorOf,
  CELL,
  centreOf,
  distance,
  type Grid,
  type Point,
  squareAt,
  startOf,
} from './geometry.ts'

/** A step that a token could take, and where that leads. An open decision's options have this form. */
export interface Choice {
  readonly step: number
  /** The square that the step ends on, or 0 for the start. */
  readonly landed: number
  readonly jumps: readonly Jump[]
  readonly to: number
  /** A light colour. By default, that of its place in `CHOICE_COLOURS`. */
  readonly colour?: string | undefined
  /** A few characters, or none. By default the step, with its sign. */
  readonly label?: string | undefined
}

/** By a choice's place in its list. Dark text is legible on each, and they differ in lightness too. */
export const CHOICE_COLOURS: readonly string[] = ['#ffd43b', '#4fd2ff', '#ff9ad5', '#c9f7a0']

/** How far from a square's middle a finger may land and still mean it: short of the next middle. */
const REACH = 0.95 * CELL

/** A step with its sign, such as `+3`. */
export function stepLabel(step: number, text: Text = english): string {
  return `${step < 0 ? '−' : '+'}${text.number(Math.abs(step))}`
}

export function colourOf({ colour }: Pick<Choice, 'colour'>, index: number): string {
  return colour ?? CHOICE_COLOURS[index % CHOICE_COLOURS.length]!
}

/** The middle of a square, or of a seat's place at the start. */
export function middleOf(grid: Grid, seat: number, square: number): Point {
  return square === 0 ? startOf(grid, seat) : centreOf(grid, square)
}

/** The line from where a choice lands to where it leads, along each jump. */
export function trailOf(grid: Grid, seat: number, { landed, jumps, to }: Choice): Point[] {
  const place = (square: number) => (square === 0 ? startOf(grid, seat) : anchorOf(grid, square))
  const along = jumps.flatMap((jump) =>
    jumpKind(jump) === 'snake' ? spineOf(grid, jump) : [place(jump.from), place(jump.to)],
  )
  // An effect can send a token on from where its jumps end.
  return (jumps.at(-1)?.to ?? landed) === to ? along : [place(landed), ...along, place(to)]
}

/**
 * The choice that a tap means: the first that lands on the square under it, or else the first that
 * leads there. A tap that just misses means the lit square beside it, unless it is beside two.
 */
export function choiceAt<Given extends Choice>(
  grid: Grid,
  seat: number,
  choices: readonly Given[],
  point: Point,
): Given | undefined {
  const meaning = (square: number | null | undefined) =>
    choices.find(({ landed }) => landed === square) ?? choices.find(({ to }) => to === square)
  const lit = new Set(choices.flatMap(({ landed, to }) => [landed, to]))
  const near = [...lit].filter((square) => distance(middleOf(grid, seat, square), point) < REACH)
  const meant = new Set(near.map(meaning))
  return meaning(squareAt(grid, point)) ?? (meant.size === 1 ? meaning(near[0]) : undefined)
}
