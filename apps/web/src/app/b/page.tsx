import type { Metadata } from 'next'

export { BoardPage as default } from '../../boards/gallery/board-page.tsx'

export const metadata: Metadata = { title: 'Board', robots: { index: false } }
