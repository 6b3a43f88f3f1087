import type { ReactNode } from 'react'
import { usePublicOrigin } from '../api/public-origin.ts'
import { LinkField } from '../design/link-field.tsx'
import { QrCode } from '../design/qr-code.tsx'

/** Follow it with a plain link: the server maps it onto the exported page. */
export function boardPath(id: string): string {
  return `/b/${id}`
}

/** A board's link, to copy or to scan. */
export function BoardLink({ id }: { id: string }): ReactNode {
  const origin = usePublicOrigin()
  if (!origin) return <div className="h-60" />
  const link = origin + boardPath(id)
  return (
    <div className="flex flex-col items-center gap-3">
      <QrCode link={link} className="size-40" />
      <LinkField label="Link to this board" link={link} />
    </div>
  )
}
