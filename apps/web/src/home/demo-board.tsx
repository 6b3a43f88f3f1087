'use client'

import { gridOf } from '@ladders/board'
import { BoardView, DiceView } from '@ladders/board/react'
import type { BoardJson } from '@ladders/engine'
import type { ReactNode } from 'react'
import { useReady } from './when-ready.tsx'

const TOKENS = [{ square: 67 }, { square: 34 }, { square: 85 }, { square: 12 }]

/** A game in progress, as the home page's picture. Its drawing would treble the exported page. */
export function DemoBoard({ board }: { board: BoardJson }): ReactNode {
  const ready = useReady()
  const { width, height } = gridOf(board).box
  return (
    <div
      aria-hidden
      className="relative mx-auto w-[92%] max-w-lg"
      style={{ aspectRatio: width / height }}
    >
      <div className="absolute inset-0 -rotate-3 rounded-4xl bg-sun" />
      {ready && <BoardView board={board} tokens={TOKENS} className="rotate-2 animate-rise" />}
      <div className="absolute end-6 -bottom-5 -rotate-12 text-6xl sm:text-7xl">
        <DiceView faces={[5]} />
      </div>
    </div>
  )
}
