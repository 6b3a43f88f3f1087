import type { ReactNode } from 'react'
import type { api } from '../../../api/client.ts'
import { usePublicOrigin } from '../../../api/public-origin.ts'
import { LinkField } from '../../../design/link-field.tsx'
import { Notice } from '../../../design/notice.tsx'
import { QrCode } from '../../../design/qr-code.tsx'
import { galleryText } from '../../../language/gallery-text.ts'

const { say } = galleryText

/** A built-in or saved board, as the server gives it. */
export type ListedBoard = Awaited<ReturnType<typeof api.boards.get.query>>

/** Follow it with a plain link: the server maps it onto the exported page. */
export function boardPath(id: string): string {
  return `/b/${id}`
}

export function HiddenNotice(): ReactNode {
  return <Notice tone="warning">{say('gallery.hiddenNotice')}</Notice>
}

/** A board's link, to copy or to scan. */
export function BoardLink({ listed: { id, hidden } }: { listed: ListedBoard }): ReactNode {
  const origin = usePublicOrigin()
  if (!origin) return <div className="h-60" />
  const link = origin + boardPath(id)
  return (
    <div className="flex flex-col items-center gap-3">
      {hidden && <HiddenNotice />}
      <QrCode link={link} className="size-40" />
      <LinkField label={say('gallery.link')} link={link} />
    </div>
  )
}
