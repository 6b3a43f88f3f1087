import { clsx } from 'clsx'
import { ChevronDown } from 'lucide-react'
import { type ComponentProps, type ReactNode, useId } from 'react'

/** The words around a control. `hideLabel` keeps the label for screen readers only. */
export interface FieldWords {
  label: string
  hideLabel?: boolean
  hint?: ReactNode
  error?: ReactNode
}

const CONTROL =
  'min-h-11 w-full rounded-2xl border-2 border-edge bg-card px-3.5 text-base font-semibold text-ink placeholder:font-medium placeholder:text-muted placeholder-shown:[direction:inherit] disabled:opacity-50 aria-invalid:border-berry'

/** `className` goes on the wrapper, and all else on the input. */
export function TextField(props: FieldWords & ComponentProps<'input'>): ReactNode {
  return <Field {...props} control={(own) => <input dir="auto" className={CONTROL} {...own} />} />
}

export function TextArea(props: FieldWords & ComponentProps<'textarea'>): ReactNode {
  return (
    <Field
      {...props}
      control={(own) => <textarea className={clsx(CONTROL, 'py-2.5')} {...own} />}
    />
  )
}

/** The browser's own select, which phones show best. Its children are `<option>`s. */
export function SelectField(props: FieldWords & ComponentProps<'select'>): ReactNode {
  return (
    <Field
      {...props}
      control={(own) => (
        <div className="relative">
          <select className={clsx(CONTROL, 'appearance-none truncate pe-10')} {...own} />
          <ChevronDown aria-hidden className="pointer-events-none absolute top-3 end-3 size-5" />
        </div>
      )}
    />
  )
}

function Field<Props extends FieldWords & { className?: string }>({
  label,
  hideLabel,
  hint,
  error,
  className,
  control,
  ...own
}: Props & { control: (props: object) => ReactNode }): ReactNode {
  const id = useId()
  const note = error || hint
  return (
    <div className={clsx('flex min-w-0 flex-col gap-1', className)}>
      <label htmlFor={id} className={hideLabel ? 'sr-only' : 'font-bold text-sm'}>
        {label}
      </label>
      {control({
        ...own,
        id,
        'aria-invalid': error ? true : undefined,
        'aria-describedby': note ? `${id}-note` : undefined,
      })}
      {note && (
        <p
          id={`${id}-note`}
          role={error ? 'alert' : undefined}
          className={clsx('text-sm', error ? 'font-bold text-berry' : 'text-muted')}
        >
          {note}
        </p>
      )}
    </div>
  )
}
