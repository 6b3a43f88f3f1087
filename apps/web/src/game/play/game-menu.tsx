import { TokenIcon } from '@ladders/board/react'
import { ACCURACY, type GameView } from '@ladders/protocol'
import { type ReactNode, Suspense } from 'react'
import { lazyComponent } from '../../browser/loading/scripts.ts'
import { Dialog } from '../../design/dialog.tsx'
import { Disclosure } from '../../design/disclosure.tsx'
import { LanguageButton } from '../../design/shell/language-button.tsx'
import { Switch } from '../../design/switch.tsx'
import { childrenText } from '../../language/children-text.ts'
import { lobbyText } from '../../language/lobby-text.ts'
import { text } from '../../language/text.ts'
import { RulesSummary } from '../../rules/rules-summary.tsx'
import { useGame } from '../client.ts'
import { keepCountPlace, useIsCounted } from '../counted-games.ts'
import { DeviceNotice } from '../device-notice.tsx'
import { GameOptionsFields } from '../lobby/game-options.tsx'
import { HandOver } from '../lobby/hand-over.tsx'
import { Invitation } from '../lobby/invitation.tsx'
import { LeaveButton } from '../lobby/leave-button.tsx'
import { DraftNotice, HostingNotice } from '../lobby/notices.tsx'
import { RemoveButton } from '../lobby/remove-button.tsx'
import { TokenField } from '../lobby/token-field.tsx'
import { useDraft } from '../lobby/use-draft.ts'

const { say } = lobbyText

const QuestionsSummary = lazyComponent(
  async () => (await import('../asking/questions-summary.tsx')).QuestionsSummary,
)

interface GameMenuProps {
  view: GameView
  live: boolean
  /** The chances shown are simulated. */
  estimated: boolean
  /** It stays mounted while closed, so that the host's edits still get sent. */
  open: boolean
  onClose: () => void
}

/** The rules, the invitation, the host's controls and the way out. */
export function GameMenu({ view, live, estimated, open, onClose }: GameMenuProps): ReactNode {
  const { code, seats, hosting } = view
  const { sharing } = useGame()
  const draft = useDraft(view, live)
  const isCounted = useIsCounted(view)
  const own = seats.filter(({ mine, presence }) => mine && presence !== 'left')
  const footer = (
    <>
      <LanguageButton named className="me-auto" />
      {own.length > 0 && <LeaveButton view={view}>{say('menu.leave')}</LeaveButton>}
    </>
  )
  return (
    <Dialog open={open} title={say('menu.title')} onClose={onClose} footer={footer}>
      <HostingNotice view={view} />
      {!sharing && <DeviceNotice view={view} />}
      {view.options.clockSeconds === null && (
        <div>
          <Switch
            label={childrenText.say('count.mode')}
            hint={childrenText.say('count.means')}
            checked={isCounted}
            onChange={(on) => {
              keepCountPlace(code, on ? { index: view.turns.length, at: 0 } : null)
              onClose()
            }}
          />
        </div>
      )}
      <section className="flex flex-col gap-1">
        <h3 className="text-lg">{say('lobby.houseRules')}</h3>
        <RulesSummary rules={view.rules} />
        <Suspense>{view.questions && <QuestionsSummary view={view} />}</Suspense>
        {view.rules.ask && view.options.showChances && (
          <p className="text-muted text-sm">
            {text.say('chances.accuracy', { percent: 100 * ACCURACY.usual })}
          </p>
        )}
        {estimated && <p className="text-muted text-sm">{say('menu.estimated')}</p>}
      </section>
      <Disclosure title={say('menu.contents')}>
        <p>{text.boardContents(view.board) || say('menu.plain')}</p>
      </Disclosure>
      {own.length > 0 && (
        <Disclosure title={say('lobby.token')}>
          {own.map((seat) => (
            <div key={seat.id}>
              {own.length > 1 && <bdi className="font-bold">{seat.name}</bdi>}
              <TokenField view={view} seat={seat} />
            </div>
          ))}
        </Disclosure>
      )}
      {sharing && (
        <Disclosure title={say('menu.invite')}>
          <Invitation code={code} />
        </Disclosure>
      )}
      {hosting && (
        <Disclosure title={say('menu.controls')}>
          <GameOptionsFields draft={draft} />
          <DraftNotice draft={draft} />
          <ul className="flex flex-col gap-1">
            {seats.map(
              (seat, index) =>
                !seat.bot && (
                  <li key={seat.id} className="flex min-h-11 items-center gap-2">
                    <TokenIcon seat={index} className="size-7 shrink-0" />
                    <span className="me-auto flex min-w-0">
                      <bdi className="truncate font-bold">{seat.name}</bdi>
                    </span>
                    <HandOver view={view} seat={seat} />
                    <RemoveButton view={view} seat={seat} />
                  </li>
                ),
            )}
          </ul>
          {sharing && <p className="text-muted text-sm">{say('menu.handOver')}</p>}
        </Disclosure>
      )}
    </Dialog>
  )
}
