import type { Pupil } from '@ladders/protocol/race'
import { isolate } from '@ladders/text'
import type { ReactNode } from 'react'
import { api } from '../../api/client.ts'
import { Dialog } from '../../design/dialog.tsx'
import { NameForm } from '../../game/lobby/name-form.tsx'
import { teacherText } from '../../language/teacher-text.ts'

const { say } = teacherText

interface RenameDialogProps {
  code: string
  pupil: Pick<Pupil, 'seatId' | 'name'>
  onClose: () => void
}

export function RenameDialog({
  code,
  pupil: { seatId, name },
  onClose,
}: RenameDialogProps): ReactNode {
  return (
    <Dialog open onClose={onClose} title={say('pupils.rename', { name: isolate(name) })}>
      <NameForm
        label={say('pupils.newName')}
        initial={name}
        submit={say('pupils.save')}
        onSubmit={(typed) => api.races.rename.mutate({ code, seatId, name: typed }).then(onClose)}
      />
    </Dialog>
  )
}
