import type { Metadata } from 'next'

export { Gallery as default } from '../../boards/gallery/gallery.tsx'

export const metadata: Metadata = { title: 'Boards' }
