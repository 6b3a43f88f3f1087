import type { Metadata } from 'next'

export { Studio as default } from '../../boards/studio/studio.tsx'

export const metadata: Metadata = { title: 'Board studio' }
