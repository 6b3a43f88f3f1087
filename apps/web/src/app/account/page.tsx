import type { Metadata } from 'next'

export { AccountPage as default } from '../../account/account-page.tsx'

export const metadata: Metadata = { title: 'Account' }
