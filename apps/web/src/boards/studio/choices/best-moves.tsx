import type { RatedStep } from '@ladders/analysis'
import {
  CELL,
  CHOICE_COLOURS,
  centreOf,
  type Grid,
  startOf,
  stepLabel,
  tileOutline,
} from '@ladders/board'
import type { Faces } from '@ladders/engine'
import type { ReactNode } from 'react'
import { figure } from '../../../analysis/charts/number-words.ts'
import { SelectField } from '../../../design/field.tsx'
import type { BestMoves } from './solve.ts'
import type { LatestMoves, PickedRoll } from './use-best-moves.ts'

const INK = '#20142e'
const GOLD = CHOICE_COLOURS[0]!

/** One field for each die. Its height never changes, so the board under it stays still in a drag. */
export function RollPicker({ roll: { faces, possible, pick } }: { roll: PickedRoll }): ReactNode {
  return (
    <fieldset aria-label="Roll" className="flex min-w-0 flex-wrap items-center gap-2">
      <b aria-hidden className="text-sm">
        Roll
      </b>
      {faces.map((face, die) => (
        <SelectField
          key={die}
          label={`Die ${die + 1}`}
          hideLabel
          className="w-20"
          value={face}
          onChange={({ target }) => pick(faces.with(die, Number(target.value)))}
        >
          {possible.map((shown) => (
            <option key={shown}>{shown}</option>
          ))}
        </SelectField>
      ))}
      <p className="min-w-28 flex-1 text-muted text-xs leading-tight sm:text-sm">
        <b className="rounded-full px-1.5" style={{ background: INK, color: GOLD }}>
          Dark
        </b>{' '}
        where it pays to end lower
      </p>
    </fieldset>
  )
}

interface BestMoveMarksProps {
  grid: Grid
  moves: BestMoves
  /** The chosen square, whose best move is ringed where it lands and where it ends. */
  square: number | null
}

/** The best step on every square where the roll leaves a choice. */
export function BestMoveMarks({ grid, moves, square: chosen }: BestMoveMarksProps): ReactNode {
  const best = chosen === null ? undefined : moves[chosen]?.steps[0]
  const ringed = best ? [best.landed, best.to].filter((end) => end > 0 && end !== chosen) : []
  const rings = ringed.map((end) => tileOutline(grid, end)).join('')
  return (
    <g data-overlay="best-moves" textAnchor="middle" fontWeight={700}>
      <path d={rings} fill="none" stroke={INK} strokeWidth={14 * grid.zoom} />
      <path d={rings} fill="none" stroke={GOLD} strokeWidth={8 * grid.zoom} />
      {moves.map((offer, square) => {
        if (!offer || offer.steps.length < 2) return null
        const { x, y } = square === 0 ? startOf(grid, 0) : centreOf(grid, square)
        const label = stepLabel(offer.steps[0]!.step)
        return (
          // Low on the square, clear of its number.
          <g
            key={square}
            data-from={square}
            transform={`translate(${x} ${square === 0 ? y : y + CELL / 5})`}
          >
            <rect
              x={-34}
              y={-22}
              width={68}
              height={44}
              rx={22}
              fill={offer.isSubtle ? INK : '#fff'}
              stroke={offer.isSubtle ? GOLD : INK}
              strokeWidth={3}
            />
            <text
              dy="0.35em"
              fontSize={Math.min(38, 96 / label.length)}
              fill={offer.isSubtle ? GOLD : INK}
            >
              {label}
            </text>
          </g>
        )
      })}
    </g>
  )
}

/** What the roll offers on a square, or at the start for 0, and what each move is worth. */
export function bestMoveWords(latest: LatestMoves, square: number): string {
  if (!latest.moves) return latest.message
  const offer = latest.moves[square]
  if (!offer) return `No token rolls from ${square}.`
  const [best, ...others] = offer.steps.map((step) => stepWords(step, square))
  const from = `From ${placeWords(square)} with ${facesWords(latest.faces)}`
  return others.length === 0
    ? `${from}, the only move is ${best}.`
    : `${from}, best is ${best}. Otherwise ${others.join(', or ')}.`
}

/** Such as `3 and 5`. */
export function facesWords(faces: Faces): string {
  return new Intl.ListFormat('en-GB').format(faces.map(String))
}

function stepWords({ step, landed, to, turns }: RatedStep, from: number): string {
  const onward = to === landed ? '' : `, then ${placeWords(to)}`
  const way =
    landed === from && to === from ? ', staying put' : ` to ${placeWords(landed)}${onward}`
  return `${stepLabel(step)}${way} (${figure(turns, 2)} turns to finish)`
}

function placeWords(square: number): string {
  return square === 0 ? 'the start' : String(square)
}
