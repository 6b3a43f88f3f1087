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
import type { ReactNode } from 'react'
import { SelectField } from '../../../design/field.tsx'
import { figure, leftToRight } from '../../../language/formats.ts'
import { studioText } from '../../../language/studio-text.ts'
import type { BestMoves } from './solve.ts'
import type { LatestMoves, PickedRoll } from './use-best-moves.ts'

const { say, rich } = studioText

const INK = '#20142e'
const GOLD = CHOICE_COLOURS[0]!

/** One field for each die. Its height never changes, so the board under it stays still in a drag. */
export function RollPicker({ roll: { faces, possible, pick } }: { roll: PickedRoll }): ReactNode {
  return (
    <fieldset aria-label={say('best.roll')} className="flex min-w-0 flex-wrap items-center gap-2">
      <b aria-hidden className="text-sm">
        {say('best.roll')}
      </b>
      {faces.map((face, die) => (
        <SelectField
          key={die}
          label={say('best.die', { die: die + 1 })}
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
        {rich('best.key', {
          dark: (words) => (
            <b className="rounded-full px-1.5" style={{ background: INK, color: GOLD }}>
              {words}
            </b>
          ),
        })}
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
  if (!offer) return say('best.noToken', { square })
  const [best, ...others] = offer.steps.map((step) => stepWords(step, square))
  const roll = { square, faces: latest.faces, best: best! }
  if (others.length === 0) return say('best.only', roll)
  const rest = others.reduce((first, second) => say('best.either', { first, second }))
  return say('best.among', { ...roll, rest })
}

function stepWords({ step, landed, to, turns }: RatedStep, from: number): string {
  const move = { step: leftToRight(stepLabel(step)), landed, to, turns: figure(turns, 2) }
  if (to !== landed) return say('best.jumps', move)
  return to === from ? say('best.stays', move) : say('best.moves', move)
}
