'use client'

import type { ReactNode } from 'react'
import { ErrorState } from '../design/states.tsx'
import { BarePage } from '../shell/bare-page.tsx'

export default function PageError(): ReactNode {
  return (
    <BarePage>
      <ErrorState heading="h1" onRetry={() => location.reload()}>
        This page stopped working. Your games are safe on the server.
      </ErrorState>
    </BarePage>
  )
}
