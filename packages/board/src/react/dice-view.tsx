import type { Faces } from '@ladders/engine'
import { english, type Text } from '@ladders/text'
import type { ReactNode } from 'react'

/** By face: its pips, as places on a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]]
const SIDES = ['front', 'top', 'right', 'left', 'bottom', 'back']

/**
 * Dice that tumble while `rolling`, and hide their `faces` until they stop.
 * Each die is 1em wide, so the font size sets their size.
 */
export function DiceView({
  faces,
  count = faces?.length ?? 1,
  rolling = false,
  used,
  text = english,
  className = '',
}: {
  /** `null` before the first roll. */
  faces: Faces | null
  count?: number
  rolling?: boolean
  /** The place of the one die that was played. The others are greyed. */
  used?: number | undefined
  text?: Text
  className?: string
}): ReactNode {
  const label =
    faces && !rolling
      ? text.say('drawing.rolled', { faces })
      : text.say(rolling ? 'drawing.rolling' : 'drawing.dice')
  const dice = Array.from({ length: count }, (_, die) => die)
  return (
    <span
      role="img"
      aria-label={label}
      className={`ladders-dice ${className}`}
      data-rolling={rolling || undefined}
    >
      {dice.map((die) => (
        <span
          key={die}
          className="ladders-die"
          data-unused={(!rolling && die !== (used ?? die)) || undefined}
        >
          {SIDES.map((side, index) => (
            <Side key={side} side={side} face={index > 0 || rolling ? index + 1 : faces?.[die]} />
          ))}
        </span>
      ))}
    </span>
  )
}

function Side({ side, face }: { side: string; face: number | undefined }): ReactNode {
  const pips = face && PIPS[face - 1]
  return (
    <svg aria-hidden viewBox="0 0 100 100" data-side={side}>
      {pips ? (
        pips.map((pip) => (
          <circle
            key={pip}
            cx={26 + 24 * (pip % 3)}
            cy={26 + 24 * Math.floor(pip / 3)}
            r={face === 1 ? 13 : 9}
          />
        ))
      ) : (
        <text
          x={50}
          y={68}
          fontSize={face && face > 99 ? 46 : 56}
          fontWeight={600}
          textAnchor="middle"
        >
          {face ?? '?'}
        </text>
      )}
    </svg>
  )
}
