import { CHOICE_COLOURS, stepLabel } from '@ladders/board'
import type { Decision, Option } from '@ladders/engine'
import type { TurnContext } from '@ladders/text'
import { clsx } from 'clsx'
import { Lightbulb, LoaderCircle, Star } from 'lucide-react'
import {
  type CSSProperties,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
} from 'react'
import { takeFocus } from '../../browser/focus.ts'
import { DOUBLE_TAP_MS, ignoreSecondTap } from '../../browser/second-tap.ts'
import { useDelay } from '../../browser/use-delay.ts'
import { SideButton } from '../../design/side-button.tsx'
import { choiceText } from '../../language/choice-text.ts'
import { text } from '../../language/text.ts'
import { type Hint, worthWords } from './hints.ts'

const { say } = choiceText

/** What this page has done about an open choice, short of making it. */
export interface Pondering {
  /** The step that is pointed at, or has the focus. */
  readonly stressed?: number | null
  /** `null` if one was asked for, and there can be none. */
  readonly hint?: Hint | null
}

/** A roll that waits for a choice, as this page has it. */
export interface OpenChoice extends Pondering {
  readonly context: TurnContext
  readonly decision: Pick<Decision, 'faces' | 'options'>
  /** The step that is on its way to the server. */
  readonly picked: number | null
  /** Where hints are allowed. */
  readonly findHint?: (() => Promise<Hint | null>) | undefined
  onPonder(change: Pondering): void
  onPick(step: number): void
}

/** By an option's place. Digits would be taken for steps. */
const KEYS = ['A', 'B', 'C', 'D']

/**
 * A large button for each option, where Roll was. The focus goes to the group and not to a button,
 * and taps count only after a pause, so that no further press of Roll can pick.
 */
export function ChoiceButtons(choice: OpenChoice): ReactNode {
  const { context, decision, picked, hint, findHint, onPonder, onPick } = choice
  const { options } = decision
  const group = useRef<HTMLFieldSetElement>(null)
  const [lastTap, setLastTap] = useState(() => performance.now())
  const [ready, setReady] = useState(false)
  const [thinking, setThinking] = useState(false)
  useDelay(ready ? null : lastTap, DOUBLE_TAP_MS, () => setReady(true))

  function tap(step: number, { timeStamp }: { timeStamp: number }): void {
    if (timeStamp - lastTap < DOUBLE_TAP_MS) {
      setLastTap(timeStamp)
      setReady(false)
      return
    }
    // Roll may be back under the finger at once.
    ignoreSecondTap()
    onPick(step)
  }

  async function askForHint(): Promise<void> {
    if (thinking || !findHint) return
    setThinking(true)
    onPonder({ hint: await findHint(), stressed: null })
    setThinking(false)
  }

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return
    if ((event.target as Element).closest('dialog')) return
    const key = event.key.toUpperCase()
    const option = options[KEYS.indexOf(key)]
    if (option) onPick(option.step)
    else if (key === 'H') void askForHint()
  })
  useEffect(() => {
    takeFocus(group.current!)
    addEventListener('keydown', onKey)
    return () => removeEventListener('keydown', onKey)
  }, [])

  return (
    <fieldset
      ref={group}
      tabIndex={-1}
      aria-label={say('choice.group')}
      className="flex min-w-0 grow items-center gap-1 outline-none roomy:gap-2"
    >
      {options.map((option, place) => (
        <button
          key={option.step}
          type="button"
          aria-label={text.option(option, context)}
          aria-description={hint ? worthWords(hint, option.step) : undefined}
          aria-keyshortcuts={KEYS[place]}
          aria-disabled={!ready || picked !== null}
          aria-busy={picked === option.step || undefined}
          onClick={(event) => tap(option.step, event)}
          onPointerMove={({ pointerType }) =>
            pointerType === 'mouse' &&
            choice.stressed !== option.step &&
            onPonder({ stressed: option.step })
          }
          onPointerLeave={() => onPonder({ stressed: null })}
          onFocus={() => onPonder({ stressed: option.step })}
          onBlur={() => onPonder({ stressed: null })}
          style={{ '--colour': CHOICE_COLOURS[place] } as CSSProperties}
          className={clsx(
            'pressable @container relative h-17 min-w-0 flex-1 select-none rounded-2xl bg-(--colour) font-display font-semibold text-night [--depth:5px] [--lip:color-mix(in_oklab,var(--colour),black_30%)] roomy:h-22 roomy:rounded-3xl short:h-14',
            picked !== null && picked !== option.step && 'opacity-40',
          )}
        >
          <Gist option={option} />
          <kbd className="absolute end-2.5 bottom-1 @min-[9rem]:pointer-fine:block hidden font-display text-xs">
            {KEYS[place]}
          </kbd>
          {hint?.options[place]?.cost === 0 && (
            <Star
              aria-hidden
              className="absolute -top-2.5 -end-0.5 size-7 animate-pop fill-white text-night"
            />
          )}
        </button>
      ))}
      {findHint && (
        <SideButton
          icon={thinking ? LoaderCircle : Lightbulb}
          aria-keyshortcuts="H"
          aria-busy={thinking || undefined}
          onClick={askForHint}
        >
          {say('hint.ask')}
        </SideButton>
      )}
    </fieldset>
  )
}

/** The step as the board marks it, and what comes of it. A narrow button has only where it leads. */
function Gist({ option }: { option: Option }): ReactNode {
  const { what, where } = choiceText.gist(option)
  return (
    <span className="flex @min-[5.75rem]:flex-row flex-col items-center justify-center @min-[10.5rem]:gap-x-2.5 gap-x-1 @min-[5.75rem]:px-1">
      <span
        dir="ltr"
        className="grid @min-[5.75rem]:size-8 @min-[10.5rem]:size-12 size-7 shrink-0 place-items-center rounded-full border-2 border-night bg-white/60 @min-[5.75rem]:text-base @min-[10.5rem]:text-2xl text-sm"
      >
        {stepLabel(option.step, text)}
      </span>
      <span className="min-w-0 @min-[5.75rem]:text-start @min-[5.75rem]:text-sm @min-[7rem]:text-base @min-[10.5rem]:text-xl text-xs leading-[1.05]">
        <span className="block @max-[3.5rem]:hidden">{what}</span>
        <span className="block">{where}</span>
      </span>
    </span>
  )
}
