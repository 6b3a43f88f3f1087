import { Share2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button } from '../../design/button.tsx'
import { LinkField } from '../../design/link-field.tsx'
import { QrCode } from '../../design/qr-code.tsx'
import { lobbyText } from '../../language/lobby-text.ts'
import { useSharedOrigin } from '../client.ts'
import { gamePath, isThisComputer, spacedCode } from '../links.ts'

const { say, rich } = lobbyText

/** Three ways into a game: its code, its link and a QR code. */
export function Invitation({ code }: { code: string }): ReactNode {
  const origin = useSharedOrigin()
  const link = origin ? origin + gamePath(code) : undefined
  // Closing the share sheet counts as a failure, and is none.
  const share = () => navigator.share({ url: link }).catch(() => undefined)
  return (
    <div className="flex flex-col gap-3">
      <div className="flex items-center gap-4">
        <div className="size-30 shrink-0 roomy:size-36">{link && <QrCode link={link} />}</div>
        <div className="flex min-w-0 flex-col items-start gap-1">
          <p className="text-muted text-sm leading-tight">{say('lobby.scan')}</p>
          <p
            dir="ltr"
            className="font-display font-semibold text-2xl leading-none tracking-wide [font-kerning:none] sm:text-4xl"
          >
            {spacedCode(code)}
          </p>
          {link && 'share' in navigator && (
            <Button size="small" icon={Share2} onClick={share}>
              {say('lobby.share')}
            </Button>
          )}
        </div>
      </div>
      <LinkField label={say('lobby.link')} link={link ?? ''} />
      {origin && isThisComputer(origin) && (
        <p className="text-muted text-sm">
          {rich('lobby.localOnly', {
            code: (words) => (
              <code dir="ltr" className="whitespace-nowrap font-bold">
                {words}
              </code>
            ),
          })}
        </p>
      )}
    </div>
  )
}
