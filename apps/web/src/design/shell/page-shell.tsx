import { clsx } from 'clsx'
import { type ReactNode, Suspense, useSyncExternalStore } from 'react'
import { canInstall, onInstallChange } from '../../browser/install.ts'
import { useOfflineState } from '../../browser/loading/build.ts'
import { lazyComponent } from '../../browser/loading/scripts.ts'
import { frameText } from '../../language/frame-text.ts'
import { LanguageButton } from './language-button.tsx'
import { Logo } from './logo.tsx'
import { Navigation } from './navigation.tsx'
import { PageHeading } from './page-heading.tsx'

const OfflineStatus = lazyComponent(
  async () => (await import('./offline-status.tsx')).OfflineStatus,
  { quiet: true },
)

const WIDTHS = { narrow: 'max-w-2xl', normal: 'max-w-6xl', wide: 'max-w-[96rem]' }

interface PageShellProps {
  /** The page's `h1`. Leave it out to supply your own. */
  title?: string
  intro?: ReactNode
  actions?: ReactNode
  width?: keyof typeof WIDTHS
  /** Stands in for the players' navigation. */
  navigation?: ReactNode
  /** Leaves a phone's header to `navigation`, but for the logo's picture. */
  compact?: boolean
  /** The page is only in English, so it offers no other language. */
  untranslated?: boolean
  children: ReactNode
}

/** The header, navigation and `main` of every page but the game itself. Only `main` prints. */
export function PageShell({
  title,
  intro,
  actions,
  width = 'normal',
  navigation = <Navigation />,
  compact,
  untranslated,
  children,
}: PageShellProps): ReactNode {
  return (
    <>
      <header
        className={clsx(
          'mx-auto flex flex-wrap items-center justify-between gap-3 px-4 py-3 sm:px-6 md:py-4 print:hidden',
          WIDTHS[width === 'wide' ? 'wide' : 'normal'],
        )}
      >
        <a href="#main" className="card fixed -top-20 start-2 z-50 px-4 py-2 font-bold focus:top-2">
          {frameText.say('frame.skip')}
        </a>
        <Logo compact={compact} />
        {untranslated ? (
          navigation
        ) : (
          <div className="flex items-center gap-1">
            {navigation}
            <LanguageButton named={!compact} />
          </div>
        )}
      </header>
      <main id="main" className={clsx('mx-auto px-4 sm:px-6 print:p-0', WIDTHS[width])}>
        {title && <PageHeading {...{ title, intro, actions }} className="mt-2 mb-6 print:hidden" />}
        {children}
      </main>
      <footer className="pt-6 pb-20 text-center text-muted text-sm md:pb-6 print:hidden">
        <a href="/privacy" className="inline-block p-3 underline">
          {frameText.say('frame.privacy')}
        </a>
        <Offline />
      </footer>
    </>
  )
}

function Offline(): ReactNode {
  const state = useOfflineState()
  const installable = useSyncExternalStore(onInstallChange, canInstall, () => false)
  return (
    <Suspense>{(state || installable) && <OfflineStatus {...{ state, installable }} />}</Suspense>
  )
}
