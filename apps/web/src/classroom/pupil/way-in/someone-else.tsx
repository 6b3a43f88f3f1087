import { CrowdIcon } from '@ladders/board/crowd'
import type { OwnSeat } from '@ladders/protocol/race'
import { isolate } from '@ladders/text'
import { UserRoundX } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { signOut } from '../../../api/session.ts'
import { useAction } from '../../../api/use-action.ts'
import { ignoreSecondTap } from '../../../browser/second-tap.ts'
import { currentPerson } from '../../../browser/stored.ts'
import { Button, IconButton } from '../../../design/button.tsx'
import { ConfirmDialog } from '../../../design/dialog.tsx'
import { Notice } from '../../../design/notice.tsx'
import { pupilText } from '../../../language/pupil-text.ts'
import { MessagePage } from '../message-page.tsx'
import { forgetRaces } from '../remembered.ts'

const { say } = pupilText

/** On a shared tablet, whoever used it last may still hold a seat. */
export function AreYou({ me, onYes }: { me: OwnSeat; onYes: () => void }): ReactNode {
  const name = isolate(me.name)
  return (
    <MessagePage
      title={say('pupil.who.ask', { name })}
      picture={<CrowdIcon seat={me.seatId} className="size-28 short:size-14" />}
    >
      <Button
        tone="primary"
        size="large"
        onClick={() => {
          ignoreSecondTap()
          onYes()
        }}
      >
        {say('pupil.who.yes')}
      </Button>
      <NotMeButton name={me.name} />
    </MessagePage>
  )
}

/** Hands the device to the next pupil, after asking. `name` is a seat's, or else an account's address. */
export function NotMeButton({ name, compact }: { name: string; compact?: boolean }): ReactNode {
  const [asking, setAsking] = useState(false)
  const action = useAction()
  const ask = () => setAsking(true)

  async function startAfresh(): Promise<void> {
    await signOut()
    forgetRaces()
    location.reload()
  }

  return (
    <>
      {compact ? (
        <IconButton icon={UserRoundX} label={say('pupil.who.no')} onClick={ask} />
      ) : (
        <Button onClick={ask}>{say('pupil.who.no')}</Button>
      )}
      <ConfirmDialog
        open={asking}
        title={say('pupil.who.switch')}
        description={say('pupil.who.switchMeans', {
          name: isolate(name),
          guest: !currentPerson()?.email,
        })}
        action={say('pupil.who.switchAction')}
        busy={action.busy !== undefined}
        onClose={() => setAsking(false)}
        onConfirm={() => action.run(startAfresh)}
      >
        {action.error && <Notice tone="error">{action.error}</Notice>}
      </ConfirmDialog>
    </>
  )
}
