import type { GameView } from '@ladders/api/games'
import { MAX_PLAYERS, MIN_PLAYERS } from '@ladders/engine'
import { clsx } from 'clsx'
import { DoorOpen } from 'lucide-react'
import type { ReactNode } from 'react'
import { api } from '../api/client.ts'
import { useAction } from '../api/use-action.ts'
import { Button } from '../design/button.tsx'
import { Notice } from '../design/notice.tsx'
import { Panel } from '../design/panel.tsx'
import { ownName, playerName } from '../device/player-name.ts'
import { ConnectionBadge } from '../live/connection-badge.tsx'
import { useOutlook } from '../outlook/use-outlook.ts'
import { PageShell } from '../shell/page-shell.tsx'
import { isolate } from '../turns/explain.ts'
import { Invitation } from './invitation.tsx'
import { NameForm } from './name-form.tsx'
import { SeatsPanel } from './seats-panel.tsx'
import { SetupPanels } from './setup-panels.tsx'
import { StartBar } from './start-bar.tsx'
import { useDraft } from './use-draft.ts'

/** Where players gather and the host sets the game up. */
export function Lobby({ view, live }: { view: GameView; live: boolean }): ReactNode {
  const { code, seats, hosting } = view
  const draft = useDraft(view)
  const outlook = useOutlook(draft.board, draft.rules, Math.max(seats.length, MIN_PLAYERS))
  const leaving = useAction()
  const seated = seats.some(({ mine }) => mine)
  const host = seats.find((seat) => seat.host)

  async function join(name: string): Promise<void> {
    await api.games.join.mutate({ code, name })
    playerName.write(name)
  }

  async function leave(): Promise<void> {
    await api.games.leave.mutate({ code })
    location.assign('/')
  }

  const corner = (
    <div className="flex items-center gap-2">
      <ConnectionBadge live={live} />
      {seated && (
        <Button size="small" tone="quiet" icon={DoorOpen} onClick={() => leaving.run(leave)}>
          Leave
        </Button>
      )}
    </div>
  )
  const title = hosting ? 'Your game' : host ? `${isolate(host.name)}’s game` : 'An empty table'
  return (
    <PageShell navigation={corner}>
      <h1 className="mb-4 break-words text-3xl sm:text-4xl">{title}</h1>
      {leaving.error && (
        <Notice tone="error" className="mb-4">
          {leaving.error}
        </Notice>
      )}
      <div
        className={clsx(
          'grid items-start gap-5 lg:grid-cols-[5fr_6fr]',
          outlook?.problem ? 'pb-48' : 'pb-6',
        )}
      >
        <div className="flex min-w-0 flex-col gap-5">
          {!seated &&
            (seats.length < MAX_PLAYERS ? (
              <Panel title="Come and play!" className="border-sun-deep! bg-sun-soft!">
                <NameForm label="Your name" initial={ownName()} submit="Join" onSubmit={join} />
              </Panel>
            ) : (
              <Notice>All six seats are taken. Stay here to watch the game.</Notice>
            ))}
          {hosting && <InvitePanel code={code} />}
          <SeatsPanel view={view} />
          {!hosting && seated && <InvitePanel code={code} />}
        </div>
        <SetupPanels view={view} draft={draft} outlook={outlook} />
      </div>
      {seated && <StartBar view={view} draft={draft} outlook={outlook} />}
    </PageShell>
  )
}

function InvitePanel({ code }: { code: string }): ReactNode {
  return (
    <Panel title="Invite friends">
      <Invitation code={code} />
    </Panel>
  )
}
