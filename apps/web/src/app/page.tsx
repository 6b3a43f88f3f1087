import type { ReactNode } from 'react'
import { PageShell } from '../shell/page-shell.tsx'

export default function Home(): ReactNode {
  return <PageShell title="Snakes and Ladders">Climb the ladders. Dodge the snakes.</PageShell>
}
