import type { Metadata } from 'next'

export const metadata: Metadata = { title: 'Audit log' }

export { LogPage as default } from '../../../admin/audit-log.tsx'
