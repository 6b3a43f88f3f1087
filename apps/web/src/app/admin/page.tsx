import type { Metadata } from 'next'

export const metadata: Metadata = { title: 'Games' }

export { SearchPage as default } from '../../admin/search/search-page.tsx'
