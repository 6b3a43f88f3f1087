import type { ReactNode } from 'react'
import { encode } from 'uqr'
import { frameText } from '../language/frame-text.ts'

/** Dark on white in either colour scheme, since not every camera reads it the other way round. */
export function QrCode({ link, className }: { link: string; className?: string }): ReactNode {
  const { data, size } = encode(link, { border: 3, ecc: 'M' })
  const modules = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')))
  return (
    <svg
      role="img"
      aria-label={frameText.say('frame.qrCode', { link })}
      viewBox={`0 0 ${size} ${size}`}
      className={className}
    >
      <rect width={size} height={size} rx="2.5" fill="var(--color-white)" />
      <path d={modules.join('')} fill="var(--color-night)" shapeRendering="crispEdges" />
    </svg>
  )
}
