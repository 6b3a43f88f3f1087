import type { Metadata } from 'next'

export const metadata: Metadata = { title: 'People' }

export { PeoplePage as default } from '../../../admin/people/people-page.tsx'
