'use client'

import { english, type Text } from '@ladders/text'
import { type MouseEvent, type ReactNode, useMemo } from 'react'
import { type Choice, choiceAt, colourOf, middleOf, stepLabel, trailOf } from '../choices.ts'
import type { DrawnBoard } from '../drawing.ts'
import { CELL, type Grid, gridOf, polyline, tileOutline } from '../geometry.ts'
import { pointOf } from './board-view.tsx'

export interface ChoiceMarksProps<Given extends Choice> {
  board: Pick<DrawnBoard, 'size' | 'columns'>
  /** Whose choices they are, for a step that ends at the start. */
  seat?: number
  choices: readonly Given[]
  /** The step to single out, such as the one under a pointer. */
  stressed?: number | null | undefined
  /** Makes the lit squares tappable. */
  onPick?: ((choice: Given) => void) | undefined
  text?: Text
}

const INK = '#20142e'

/**
 * For `BoardView`'s `overlay`: dims the board, and lights each choice's landing square and the way
 * on from there. Screen readers and keyboards do not reach it, so offer the choices as buttons too.
 */
export function ChoiceMarks<Given extends Choice>({
  board: { size, columns },
  seat = 0,
  choices,
  stressed = null,
  onPick,
  text = english,
}: ChoiceMarksProps<Given>): ReactNode {
  const grid = useMemo(() => gridOf({ size, columns }), [size, columns])
  const { x, y, width, height } = grid.box
  const viewBox = `${x} ${y} ${width} ${height}`
  const marks = choices.map((choice, index) => ({
    ...choice,
    colour: colourOf(choice, index),
    label: choice.label ?? stepLabel(choice.step, text),
    faded: (stressed !== null && stressed !== choice.step) || undefined,
  }))
  const lit = [...new Set(choices.flatMap(({ landed, to }) => [landed, to]))]
  const outline = (square: number) => outlineOf(grid, seat, square)

  function pick(event: MouseEvent<SVGSVGElement>): void {
    const choice = choiceAt(grid, seat, choices, pointOf(event.currentTarget, event))
    if (choice) onPick!(choice)
  }

  return (
    <>
      <svg
        aria-hidden
        viewBox={viewBox}
        className="ladders-choices"
        data-tappable={onPick && true}
        onClick={onPick && pick}
      >
        <path
          className="ladders-veil"
          d={`M-5 -5H${grid.columns * CELL + 5}V${grid.rows * CELL + 5}H-5z${lit.filter(Boolean).map(outline).join('')}`}
        />
        {marks.map((mark) => (
          <g key={mark.step} data-faded={mark.faded}>
            <Line d={polyline(trailOf(grid, seat, mark))} {...mark} width={9 * grid.zoom} dotted />
            {mark.to !== mark.landed && <Line d={outline(mark.to)} {...mark} width={5} />}
          </g>
        ))}
        {marks.toReversed().map((mark) => (
          <g
            key={mark.step}
            data-faded={mark.faded}
            data-step={mark.step}
            data-landed={mark.landed}
          >
            <path d={outline(mark.landed)} fill={mark.colour} fillOpacity={0.22} />
            <Line d={outline(mark.landed)} {...mark} width={8} />
          </g>
        ))}
      </svg>
      <svg aria-hidden viewBox={viewBox} className="ladders-choices" data-labels>
        {marks.map((mark, index) => {
          if (!mark.label) return null
          // Labels that share a square take its corners in turn, the one with its number last.
          const before = marks.slice(0, index).filter(({ landed }) => landed === mark.landed).length
          const middle = middleOf(grid, seat, mark.landed)
          const radius = 31 * grid.zoom
          const left = Math.min(middle.x + (before % 2 ? -27 : 27), x + width - radius - 3)
          const top = Math.min(middle.y + (before < 2 ? 27 : -27), y + height - radius - 3)
          return (
            <g key={mark.step} data-faded={mark.faded} transform={`translate(${left} ${top})`}>
              <circle r={radius} fill={mark.colour} stroke={INK} strokeWidth={5} />
              <text
                fill={INK}
                fontSize={(2.5 * radius) / Math.max(2, mark.label.length)}
                dy="0.35em"
              >
                {mark.label}
              </text>
            </g>
          )
        })}
      </svg>
    </>
  )
}

function outlineOf(grid: Grid, seat: number, square: number): string {
  if (square > 0) return tileOutline(grid, square)
  const { x, y } = middleOf(grid, seat, 0)
  const radius = grid.startHeight * 0.55
  const half = (across: number) => `a${radius} ${radius} 0 0 0 ${across * radius} 0`
  return `M${x - radius} ${y}${half(2)}${half(-2)}z`
}

/** A coloured line with a dark edge, which shows on any tile. */
function Line(props: { d: string; colour: string; width: number; dotted?: boolean }): ReactNode {
  const { d, colour, width, dotted } = props
  return (
    <g fill="none" strokeDasharray={dotted ? `0.1 ${2.4 * width}` : undefined}>
      <path d={d} stroke={INK} strokeWidth={width + (dotted ? 9 : 5)} />
      <path d={d} stroke={colour} strokeWidth={width + (dotted ? 3 : 0)} />
    </g>
  )
}
