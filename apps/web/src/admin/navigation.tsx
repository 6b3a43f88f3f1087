import { ChartColumn, LayoutGrid, LogOut, ScrollText, Search, UsersRound } from 'lucide-react'
import type { ReactNode } from 'react'
import { postAuth } from '../account/auth.ts'
import { Button } from '../design/button.tsx'
import { Navigation } from '../shell/navigation.tsx'

const PLACES = [
  { href: '/admin', label: 'Games', Icon: Search },
  { href: '/admin/overview', label: 'Overview', Icon: ChartColumn },
  { href: '/admin/people', label: 'People', Icon: UsersRound },
  { href: '/admin/boards', label: 'Boards', Icon: LayoutGrid },
  { href: '/admin/log', label: 'Log', Icon: ScrollText },
]

export function AdminNavigation(): ReactNode {
  // Loading the page afresh leaves nothing of the console in this tab's memory.
  const signOut = () => postAuth('sign-out').finally(() => location.assign('/admin'))
  return (
    <div className="flex items-center gap-2">
      <Navigation places={PLACES} />
      <Button size="small" icon={LogOut} onClick={signOut}>
        Sign out
      </Button>
    </div>
  )
}
