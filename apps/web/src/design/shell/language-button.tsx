import { clsx } from 'clsx'
import { Globe } from 'lucide-react'
import { type ReactNode, Suspense, useState } from 'react'
import { lazyComponent } from '../../browser/loading/scripts.ts'
import { language } from '../../language/formats.ts'
import { frameText } from '../../language/frame-text.ts'
import { Button, IconButton } from '../button.tsx'

const LanguageMenu = lazyComponent(async () => (await import('./language-menu.tsx')).LanguageMenu)

/** A globe, which needs no reading. `named` adds the page's language where there is room. */
export function LanguageButton({
  named = false,
  className,
}: {
  named?: boolean
  className?: string
}): ReactNode {
  const [open, setOpen] = useState(false)
  const label = frameText.say('frame.language')
  const opens = { icon: Globe, 'aria-haspopup': 'dialog', onClick: () => setOpen(true) } as const
  return (
    <>
      {named ? (
        <Button {...opens} tone="quiet" title={label} className={clsx('px-3!', className)}>
          <span className="sr-only">{label}</span>{' '}
          <span className="md:max-lg:sr-only">{language.name}</span>
        </Button>
      ) : (
        <IconButton {...opens} label={label} className={className} />
      )}
      <Suspense>{open && <LanguageMenu onClose={() => setOpen(false)} />}</Suspense>
    </>
  )
}
