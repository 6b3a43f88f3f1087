import {
  ChartColumn,
  LayoutGrid,
  ListChecks,
  LogOut,
  ScrollText,
  Search,
  UsersRound,
} from 'lucide-react'
import type { ReactNode } from 'react'
import { postAuth } from '../account/auth.ts'
import { useAction } from '../api/use-action.ts'
import { navigate } from '../browser/loading/navigation.ts'
import { Button } from '../design/button.tsx'
import { Notice } from '../design/notice.tsx'
import { Navigation } from '../design/shell/navigation.tsx'
import { madeInvitation } from './invitation.tsx'

const PLACES = [
  { href: '/admin', label: 'Games', Icon: Search },
  { href: '/admin/overview', label: 'Overview', Icon: ChartColumn },
  { href: '/admin/people', label: 'People', Icon: UsersRound },
  { href: '/admin/boards', label: 'Boards', Icon: LayoutGrid },
  { href: '/admin/sets', label: 'Questions', Icon: ListChecks },
  { href: '/admin/log', label: 'Log', Icon: ScrollText },
]

export function AdminNavigation(): ReactNode {
  const { run, busy, error } = useAction()
  async function signOut(): Promise<void> {
    madeInvitation.write(null)
    await postAuth('sign-out')
    // Loading the page afresh leaves nothing of the console in this tab's memory.
    navigate('/admin')
  }
  return (
    <div className="flex items-center gap-2">
      <Navigation places={PLACES} />
      <Button size="small" icon={LogOut} busy={busy !== undefined} onClick={() => run(signOut)}>
        Sign out
      </Button>
      {error && <Notice tone="error">You are still signed in. Try again.</Notice>}
    </div>
  )
}
