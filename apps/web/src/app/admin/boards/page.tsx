import type { Metadata } from 'next'

export const metadata: Metadata = { title: 'Boards' }

export { BoardsPage as default } from '../../../admin/boards-page.tsx'
