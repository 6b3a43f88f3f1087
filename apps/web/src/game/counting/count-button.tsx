import { DiceView, TokenIcon } from '@ladders/board/react'
import type { Faces } from '@ladders/engine'
import { clsx } from 'clsx'
import { ArrowBigDown, ArrowBigUp, Ban, Bot, Check } from 'lucide-react'
import type { ReactNode } from 'react'
import { text } from '../../language/text.ts'
import { useMainButton } from '../play/roll-button.tsx'
import type { Moment } from './moments.ts'
import { Hand } from './next-square.tsx'

/** By the number of dice. */
const DICE_SIZES = ['', 'text-[20cqw]', 'text-[13cqw]', 'text-[8.5cqw]', 'text-[6.3cqw]']
const INVITING_SIZES = ['', 'text-[25cqw]', 'text-[22cqw]', 'text-[16cqw]', 'text-[13cqw]']

const WAITING_FACE = 5

/** More steps than this are shown as figures. */
const MOST_DOTS = 24

interface CountButtonProps {
  label: string
  /** Whose turn it is. */
  seat: number | null
  isBot: boolean
  /** `roll` invites a tap. With `step`, a key takes the next step. */
  action: 'roll' | 'step' | null
  dice: number
  faces: Faces | null
  used: number | undefined
  rolling: boolean
  /** The move that is being counted, and the steps that its dice gave. */
  count: { moment: Moment; steps: number } | undefined
  onPress: (byKey: boolean) => void
}

/** The die to tap, and then the count: a dot for each step, and the square's number. It has no words. */
export function CountButton(props: CountButtonProps): ReactNode {
  const { label, seat, isBot, action, dice, faces, used, rolling, count, onPress } = props
  const inviting = action === 'roll'
  const button = useMainButton(() => onPress(true))
  return (
    <div className="@container w-full max-w-sm">
      <button
        {...button}
        type="button"
        dir="ltr"
        aria-label={label}
        aria-disabled={!action}
        onClick={({ detail }) => onPress(detail === 0)}
        className={clsx(
          'pressable relative flex h-[31cqw] w-full select-none items-center rounded-3xl border-2 px-[4cqw] font-display font-semibold [--depth:5px]',
          count ? 'justify-between gap-[2cqw]' : 'justify-center gap-[6cqw]',
          inviting
            ? 'border-sun bg-sun text-night [--lip:var(--color-sun-deep)]'
            : 'cursor-default bg-card',
        )}
      >
        {seat !== null && !count && <TokenIcon seat={seat} className="size-[21cqw] shrink-0" />}
        {isBot && (
          <Bot
            aria-hidden
            className="absolute -top-[3cqw] left-[3cqw] size-[10cqw] rounded-full border-2 bg-card p-[1cqw]"
          />
        )}
        <span aria-hidden className={clsx('relative flex shrink-0', inviting && '*:animate-cheer')}>
          <DiceView
            {...{ used, rolling, text }}
            // To a small child a die is a thing with pips, so one that waits has some too.
            faces={inviting || !faces ? Array.from({ length: dice }, () => WAITING_FACE) : faces}
            count={dice}
            className={(count ? DICE_SIZES : INVITING_SIZES)[dice]}
          />
          {inviting && <Hand className="-right-[9cqw] -bottom-[3cqw] size-[16cqw]" />}
        </span>
        {count && <Count {...count} />}
      </button>
    </div>
  )
}

function Count({ moment, steps }: { moment: Moment; steps: number }): ReactNode {
  const { counted, ahead, square, cue } = moment
  if (counted.length + ahead.length === 0) {
    return <Ban aria-hidden strokeWidth={2.6} className="mx-auto size-[18cqw] text-muted" />
  }
  return (
    <>
      {cue === 'ladder' ? (
        <ArrowBigUp aria-hidden className="size-[20cqw] animate-pop fill-current text-leaf" />
      ) : cue === 'snake' ? (
        <ArrowBigDown aria-hidden className="size-[20cqw] animate-pop fill-current text-berry" />
      ) : (
        <Dots done={counted.length} steps={steps} />
      )}
      <span
        key={square}
        data-count
        className={clsx(
          'w-[30cqw] shrink-0 animate-pop text-center leading-none',
          square > 99 ? 'text-[17cqw]' : 'text-[25cqw]',
          counted.length === 0 && 'text-muted',
        )}
      >
        {square > 0 && text.number(square)}
      </span>
    </>
  )
}

function Dots({ done, steps }: { done: number; steps: number }): ReactNode {
  if (steps > MOST_DOTS) {
    return <span className="text-[7cqw]">{[done, steps].map(text.number).join('/')}</span>
  }
  const columns = Math.min(steps, steps > 12 ? 6 : steps > 6 ? 4 : 3)
  return (
    <span
      className="grid gap-[1cqw]"
      style={{
        gridTemplateColumns: `repeat(${columns}, ${steps > 12 ? 4 : steps > 6 ? 6.5 : 10.5}cqw)`,
      }}
    >
      {Array.from({ length: steps }, (_, dot) => dot).map((dot) => (
        <span
          key={dot}
          data-dot={dot < done ? 'done' : 'ahead'}
          className="grid aspect-square place-items-center rounded-full bg-ink text-on-leaf data-[dot=done]:animate-pop data-[dot=done]:bg-leaf"
        >
          {dot < done && <Check aria-hidden strokeWidth={4} className="size-3/4" />}
        </span>
      ))}
    </span>
  )
}
