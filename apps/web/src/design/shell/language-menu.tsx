import { languages } from '@ladders/text/languages'
import { Check } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { serverBuild } from '../../browser/loading/build.ts'
import { beginLanguageChange } from '../../browser/loading/offline-copy.ts'
import { language } from '../../language/formats.ts'
import { frameText } from '../../language/frame-text.ts'
import { offlineText } from '../../language/offline-text.ts'
import { Button } from '../button.tsx'
import { Dialog } from '../dialog.tsx'
import { Notice } from '../notice.tsx'

/** Every language under its own name. The server reads the choice from a cookie, and prolongs it. */
export function LanguageMenu({ onClose }: { onClose: () => void }): ReactNode {
  const [busy, setBusy] = useState<string>()
  const [failed, setFailed] = useState(false)

  async function choose(tag: string): Promise<void> {
    if (busy) return
    if (tag === language.tag) return onClose()
    setBusy(tag)
    if ((await serverBuild()) === 'away') {
      setBusy(undefined)
      return setFailed(true)
    }
    // biome-ignore lint/suspicious/noDocumentCookie: there is no `cookieStore` over plain HTTP
    document.cookie = `language=${tag}; Path=/; SameSite=Lax`
    await beginLanguageChange()
    location.reload()
  }

  return (
    <Dialog open title={frameText.say('frame.language')} onClose={onClose}>
      {failed && !busy && <Notice tone="error">{offlineText.say('offline.language')}</Notice>}
      <div className="grid gap-3 short:grid-cols-2">
        {languages.map(({ tag, name, direction }) => (
          <Button
            key={tag}
            lang={tag}
            dir={direction}
            {...(tag === language.tag && { tone: 'sun', icon: Check, 'aria-current': true })}
            busy={busy === tag}
            className="min-h-13 text-lg"
            onClick={() => choose(tag)}
          >
            {name}
          </Button>
        ))}
      </div>
    </Dialog>
  )
}
