import type { Metadata } from 'next'

export const metadata: Metadata = { title: 'Game' }

export { GamePage as default } from '../../../admin/review/game-page.tsx'
