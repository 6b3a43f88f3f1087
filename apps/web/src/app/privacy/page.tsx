import type { Metadata } from 'next'

export { PrivacyPage as default } from '../../account/privacy-page.tsx'

export const metadata: Metadata = { title: 'Privacy' }
