'use client'

import type { ReactNode } from 'react'
import { ErrorState } from '../design/states.tsx'

export default function PageError(): ReactNode {
  return (
    <main className="grid min-h-dvh place-items-center">
      <ErrorState heading="h1" onRetry={() => location.reload()}>
        This page stopped working. Your games are safe on the server.
      </ErrorState>
    </main>
  )
}
