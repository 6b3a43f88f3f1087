import type { Metadata } from 'next'

export { GamePage as default } from '../../game/online/game-page.tsx'

export const metadata: Metadata = { title: 'Game', robots: { index: false } }
