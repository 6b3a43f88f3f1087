import type { PupilView } from '@ladders/protocol/race'
import { isolate } from '@ladders/text'
import { type ReactNode, useEffect, useSyncExternalStore } from 'react'
import { onStoredChange } from '../../browser/stored.ts'
import { Button } from '../../design/button.tsx'
import { Dialog } from '../../design/dialog.tsx'
import { pupilText } from '../../language/pupil-text.ts'
import { knownNameIn } from './remembered.ts'

const { say } = pupilText

/** Tells a pupil that their name has been changed, also if that was while their tablet slept. */
export function NewName({ view: { code, me } }: { view: PupilView }): ReactNode {
  const known = useSyncExternalStore(onStoredChange, () => knownNameIn(code).read())
  useEffect(() => {
    if (knownNameIn(code).read() === null) knownNameIn(code).write(me.name)
  }, [code, me.name])
  const accept = () => knownNameIn(code).write(me.name)
  return (
    <Dialog
      open={known !== null && known !== me.name}
      title={say('pupil.renamed.title', { name: isolate(me.name) })}
      description={say('pupil.renamed.means')}
      onClose={accept}
      footer={
        <Button tone="primary" onClick={accept}>
          {say('pupil.renamed.accept')}
        </Button>
      }
    />
  )
}
