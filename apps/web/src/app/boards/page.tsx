import type { Metadata } from 'next'

export { Gallery as default } from '../../gallery/gallery.tsx'

export const metadata: Metadata = { title: 'Boards' }
