import { clsx } from 'clsx'
import type { LucideIcon } from 'lucide-react'
import type { ComponentProps, ReactNode } from 'react'

const TONES = {
  primary: 'pressable bg-leaf text-on-leaf [--lip:var(--color-leaf-deep)] hover:brightness-110',
  sun: 'pressable bg-sun text-night [--lip:var(--color-sun-deep)] hover:brightness-105',
  plain: 'pressable border-2 bg-card text-ink hover:border-edge',
  danger: 'pressable bg-berry text-on-berry [--lip:var(--color-berry-deep)] hover:brightness-110',
  quiet: 'text-ink hover:bg-ink/8 active:bg-ink/15 aria-expanded:bg-ink/15',
}

const SIZES = {
  small: 'min-h-9 gap-1.5 rounded-xl px-3 text-sm',
  medium: 'min-h-11 gap-2 rounded-2xl px-4 text-base',
  large: 'min-h-15 gap-3 rounded-[1.25rem] px-6 text-xl [--depth:5px]',
}

const BASE =
  'inline-flex shrink-0 select-none items-center justify-center font-display font-medium leading-tight disabled:cursor-not-allowed disabled:opacity-50'

/** How a button or a link that looks like one is drawn. */
export interface ButtonLook {
  tone?: keyof typeof TONES
  size?: keyof typeof SIZES
  icon?: LucideIcon
}

/** `busy` shows that the action is under way, and ignores presses without losing the focus. */
export function Button({
  tone = 'plain',
  size = 'medium',
  icon,
  busy = false,
  className,
  children,
  onClick,
  ...props
}: ButtonLook & { busy?: boolean } & ComponentProps<'button'>): ReactNode {
  return (
    <button
      type="button"
      aria-busy={busy || undefined}
      className={clsx(BASE, TONES[tone], SIZES[size], className)}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...props}
    >
      {busy ? <Spinner /> : <Leading icon={icon} />}
      {children}
    </button>
  )
}

/** A plain link, since the client's router knows nothing of short links such as `/g/CODE`. */
export function ButtonLink({
  tone = 'plain',
  size = 'medium',
  icon,
  className,
  children,
  ...props
}: ButtonLook & ComponentProps<'a'>): ReactNode {
  return (
    <a className={clsx(BASE, TONES[tone], SIZES[size], className)} {...props}>
      <Leading icon={icon} />
      {children}
    </a>
  )
}

/** A square button whose `label` is its accessible name and its tooltip. */
export function IconButton({
  icon: Icon,
  label,
  tone = 'quiet',
  size = 'medium',
  className,
  ...props
}: ButtonLook & { icon: LucideIcon; label: string } & ComponentProps<'button'>): ReactNode {
  const box = {
    small: 'size-9 pointer-coarse:size-11 rounded-xl',
    medium: 'size-11 rounded-2xl',
    large: 'size-15 rounded-2xl',
  }
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      className={clsx(BASE, TONES[tone], box[size], className)}
      {...props}
    >
      <Icon aria-hidden size={size === 'small' ? 18 : 22} strokeWidth={2.4} />
    </button>
  )
}

function Leading({ icon: Icon }: { icon: LucideIcon | undefined }): ReactNode {
  return Icon && <Icon aria-hidden className="size-[1.2em] shrink-0" strokeWidth={2.4} />
}

function Spinner(): ReactNode {
  return (
    <span className="size-[1.2em] shrink-0 animate-spin rounded-full border-3 border-current border-r-transparent" />
  )
}
