import type { GameView } from '@ladders/protocol'
import { Menu, ScrollText } from 'lucide-react'
import { type ReactNode, Suspense, useState } from 'react'
import { lazyComponent } from '../../browser/loading/scripts.ts'
import { useAfterPaint } from '../../browser/use-after-paint.ts'
import { IconButton } from '../../design/button.tsx'
import { Dialog } from '../../design/dialog.tsx'
import { Badge } from '../../design/notice.tsx'
import { LanguageButton } from '../../design/shell/language-button.tsx'
import { Logo } from '../../design/shell/logo.tsx'
import { playText } from '../../language/play-text.ts'
import { useGame } from '../client.ts'
import { ConnectionBadge } from '../connection-badge.tsx'
import { MuteButton } from './mute-button.tsx'

const { say } = playText

const GameMenu = lazyComponent(async () => (await import('./game-menu.tsx')).GameMenu)

interface TopBarProps {
  view: GameView
  live: boolean
  /** The chances shown are simulated. */
  estimated: boolean
  /** For screens with no room to keep the log in view. A small child's bar has no log, and no languages. */
  log?: ReactNode
}

/** The strip along the top of the play screen, and the sheets that it opens. */
export function TopBar({ view, live, estimated, log }: TopBarProps): ReactNode {
  const { sharing } = useGame()
  const [wanted, setSheet] = useState<'log' | 'menu'>()
  // The button lights up at once. The sheet follows, since it restyles the whole page and may
  // have to load.
  const sheet = useAfterPaint(wanted)
  const [menuLoaded, setMenuLoaded] = useState(false)
  if (sheet === 'menu' && !menuLoaded) setMenuLoaded(true)
  const close = () => setSheet(undefined)
  return (
    <div className="flex items-center">
      <div className="flex min-w-0 grow items-center gap-2">
        <span className="short:max-sm:hidden">
          <Logo compact />
        </span>
        <div className="flex flex-wrap gap-x-2 gap-y-0.5">
          <ConnectionBadge live={live} onDevice={!sharing} />
          {live && !view.seats.some(({ mine }) => mine) && (
            <Badge tone="info">{say('play.watching')}</Badge>
          )}
          {live && view.hosting && view.seats.some(({ mine, bot }) => !mine && !bot) && (
            <Badge tone="warning">
              {view.standingIn ? say('play.actingHost') : say('play.host')}
            </Badge>
          )}
        </div>
      </div>
      {log && (
        <>
          <IconButton
            icon={ScrollText}
            label={say('play.log')}
            aria-expanded={wanted === 'log'}
            className="roomy:beside:hidden"
            onClick={() => setSheet('log')}
          />
          <LanguageButton className="max-[400px]:hidden short:hidden" />
        </>
      )}
      <MuteButton />
      <IconButton
        icon={Menu}
        label={say('play.menu')}
        aria-expanded={wanted === 'menu'}
        onClick={() => setSheet('menu')}
      />
      <Suspense>
        {menuLoaded && (
          <GameMenu {...{ view, live, estimated }} open={sheet === 'menu'} onClose={close} />
        )}
        {sheet === 'log' && (
          <Dialog open title={say('play.log')} onClose={close}>
            {log}
          </Dialog>
        )}
      </Suspense>
    </div>
  )
}
