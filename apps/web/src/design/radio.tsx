import { clsx } from 'clsx'
import { type ComponentProps, createContext, type ReactNode, use, useId } from 'react'

const GroupName = createContext('')

/** Goes around radios of which one is chosen. Name it with `aria-label` or `aria-labelledby`. */
export function RadioGroup(props: ComponentProps<'div'>): ReactNode {
  return (
    <GroupName value={useId()}>
      <div role="radiogroup" {...props} />
    </GroupName>
  )
}

interface RadioProps {
  checked: boolean
  onChoose: () => void
  disabled?: boolean
  /** Style the chosen one with `data-checked:`. */
  className?: string
  children: ReactNode
}

/** A tile under the browser's own radio button, which is clear but for its focus ring. */
export function Radio({ onChoose, className, children, ...state }: RadioProps): ReactNode {
  return (
    <label
      className={clsx('relative data-disabled:opacity-50', className)}
      data-checked={state.checked || undefined}
      data-disabled={state.disabled || undefined}
    >
      {children}
      <input
        type="radio"
        name={use(GroupName)}
        {...state}
        onChange={onChoose}
        className="absolute inset-0 size-full cursor-pointer touch-manipulation appearance-none rounded-[inherit] disabled:cursor-not-allowed forced-colors:checked:border-3"
      />
    </label>
  )
}
