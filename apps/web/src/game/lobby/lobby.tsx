import { MAX_PLAYERS } from '@ladders/engine'
import type { GameView } from '@ladders/protocol'
import { isolate } from '@ladders/text'
import { clsx } from 'clsx'
import { type ReactNode, Suspense, useState } from 'react'
import { lazyComponent } from '../../browser/loading/scripts.ts'
import { nameToJoin, ownToken, playerName } from '../../browser/player-name.ts'
import { Notice } from '../../design/notice.tsx'
import { Panel } from '../../design/panel.tsx'
import { PageShell } from '../../design/shell/page-shell.tsx'
import { lobbyText } from '../../language/lobby-text.ts'
import { useGame } from '../client.ts'
import { ConnectionBadge } from '../connection-badge.tsx'
import { Invitation } from './invitation.tsx'
import { LeaveButton } from './leave-button.tsx'
import { NameForm } from './name-form.tsx'
import { HostingNotice, RematchNotice } from './notices.tsx'
import { SeatsPanel } from './seats-panel.tsx'
import { SetupPanels } from './setup-panels.tsx'
import { StartBar } from './start-bar.tsx'
import { useDraft } from './use-draft.ts'
import { useEstimate } from './use-estimate.ts'

const { say } = lobbyText

const DeviceNotice = lazyComponent(async () => (await import('../device-notice.tsx')).DeviceNotice)

/** Where players gather and the host sets the game up. */
export function Lobby({ view, live }: { view: GameView; live: boolean }): ReactNode {
  const game = useGame()
  const { code, seats, hosting } = view
  const draft = useDraft(view, live)
  const [fault, setFault] = useState<string>()
  const length = useEstimate(view, draft)
  const seated = seats.some(({ mine }) => mine)
  const host = seats.find(({ id }) => id === view.hostSeatId)

  async function join(name: string): Promise<void> {
    await game.join(name, ownToken.read() ?? undefined)
    playerName.write(name)
  }

  const corner = (
    <div className="flex items-center gap-2">
      <ConnectionBadge live={live} onDevice={!game.sharing} />
      {seated && (
        <LeaveButton view={view} tone="quiet" className="max-[27rem]:gap-0! max-[27rem]:px-2.5!">
          <span className="max-[27rem]:sr-only">{say('lobby.leave')}</span>
        </LeaveButton>
      )}
    </div>
  )
  const inviteFirst = hosting && !view.follows
  const named = {
    whose: host ? (host.mine ? 'own' : 'named') : 'other',
    name: isolate(host?.name ?? ''),
  }
  const title = view.follows ? say('lobby.rematchTitle', named) : say('lobby.title', named)
  return (
    <PageShell navigation={corner} compact>
      <h1 className="mb-4 break-words text-3xl sm:text-4xl">{title}</h1>
      <div
        className={clsx(
          'grid items-start gap-5 lg:grid-cols-[5fr_6fr]',
          length?.problem || fault || draft.error || draft.held || !live ? 'pb-48' : 'pb-6',
        )}
      >
        <div className="flex min-w-0 flex-col gap-5">
          <HostingNotice view={view} />
          <Suspense>{!game.sharing && <DeviceNotice view={view} />}</Suspense>
          {view.follows && <RematchNotice view={view} />}
          {!seated &&
            (seats.length < MAX_PLAYERS ? (
              <Panel title={say('lobby.come')} className="border-sun-deep! bg-sun-soft!">
                <NameForm
                  label={say('lobby.yourName')}
                  initial={nameToJoin(seats)}
                  submit={say('lobby.join')}
                  onSubmit={join}
                />
              </Panel>
            ) : (
              <Notice>{say('lobby.full')}</Notice>
            ))}
          {game.sharing && inviteFirst && <InvitePanel code={code} />}
          <SeatsPanel view={view} />
          {game.sharing && !inviteFirst && seated && <InvitePanel code={code} />}
        </div>
        <SetupPanels {...{ view, draft, length }} onFault={setFault} />
      </div>
      {seated && <StartBar {...{ view, draft, length, live, fault }} />}
    </PageShell>
  )
}

function InvitePanel({ code }: { code: string }): ReactNode {
  return (
    <Panel title={say('lobby.invite')}>
      <Invitation code={code} />
    </Panel>
  )
}
