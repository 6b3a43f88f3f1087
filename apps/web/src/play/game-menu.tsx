import type { GameView, Seat } from '@ladders/api/games'
import { DoorOpen, UserRoundX } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { api } from '../api/client.ts'
import { useAction } from '../api/use-action.ts'
import { describeBoard } from '../board/describe.ts'
import { TokenIcon } from '../board/token-icon.tsx'
import { Button, IconButton } from '../design/button.tsx'
import { ConfirmDialog, Dialog } from '../design/dialog.tsx'
import { Fold } from '../design/fold.tsx'
import { Notice } from '../design/notice.tsx'
import { GameOptionsFields } from '../lobby/game-options.tsx'
import { HandOver } from '../lobby/hand-over.tsx'
import { Invitation } from '../lobby/invitation.tsx'
import { RulesSummary } from '../rules/rules-summary.tsx'

/** The rules, the invitation, the host's controls and the way out. */
export function GameMenu({ view, onClose }: { view: GameView; onClose: () => void }): ReactNode {
  const { code, seats, hosting } = view
  const [leaving, setLeaving] = useState(false)
  const [removing, setRemoving] = useState<Seat>()
  const action = useAction()
  const playing = seats.some(({ mine, presence }) => mine && presence !== 'left')

  async function leave(): Promise<void> {
    await api.games.leave.mutate({ code })
    location.assign('/')
  }

  async function remove({ id }: Seat): Promise<void> {
    await api.games.remove.mutate({ code, seatId: id })
    setRemoving(undefined)
  }

  const footer = playing && (
    <Button icon={DoorOpen} onClick={() => setLeaving(true)}>
      Leave game
    </Button>
  )
  return (
    <Dialog open title="This game" onClose={onClose} footer={footer}>
      <section className="flex flex-col gap-1">
        <h3 className="text-lg">House rules</h3>
        <RulesSummary rules={view.rules} />
      </section>
      <Fold title="What is on the board">
        <p>{describeBoard(view.board) || 'Only plain squares.'}</p>
      </Fold>
      <Fold title="Invite someone to watch">
        <Invitation code={code} />
      </Fold>
      {hosting && (
        <Fold title="Host’s controls">
          <GameOptionsFields view={view} />
          <ul className="flex flex-col gap-1">
            {seats.map(
              (seat, index) =>
                !seat.bot && (
                  <li key={seat.id} className="flex items-center gap-2">
                    <TokenIcon seat={index} className="size-7 shrink-0" />
                    <bdi className="grow truncate font-bold">{seat.name}</bdi>
                    {!seat.mine && (
                      <IconButton
                        icon={UserRoundX}
                        label={`Remove ${seat.name}`}
                        onClick={() => setRemoving(seat)}
                      />
                    )}
                    <HandOver code={code} seat={seat} />
                  </li>
                ),
            )}
          </ul>
        </Fold>
      )}
      <ConfirmDialog
        open={leaving}
        title="Leave this game?"
        description="The others play on, and your rolls are made for you. You can take your seat back from My games."
        action="Leave"
        busy={action.busy !== undefined}
        onConfirm={() => action.run(leave)}
        onClose={() => setLeaving(false)}
      >
        {action.error && <Notice tone="error">{action.error}</Notice>}
      </ConfirmDialog>
      {removing && (
        <ConfirmDialog
          open
          title={`Remove ${removing.name}?`}
          description="Their token stays and is rolled for. You can hand the seat to someone else."
          action="Remove"
          busy={action.busy !== undefined}
          onConfirm={() => action.run(() => remove(removing))}
          onClose={() => setRemoving(undefined)}
        >
          {action.error && <Notice tone="error">{action.error}</Notice>}
        </ConfirmDialog>
      )}
    </Dialog>
  )
}
