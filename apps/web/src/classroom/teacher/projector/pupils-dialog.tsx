import type { Pupil, TeacherView } from '@ladders/protocol/race'
import { isolate } from '@ladders/text'
import { Pencil, Smartphone, UserX } from 'lucide-react'
import { memo, type ReactNode, useState } from 'react'
import { api } from '../../../api/client.ts'
import { IconButton } from '../../../design/button.tsx'
import { Dialog } from '../../../design/dialog.tsx'
import { TextField } from '../../../design/field.tsx'
import { Badge } from '../../../design/notice.tsx'
import { Switch } from '../../../design/switch.tsx'
import { ConfirmRequest } from '../../../game/lobby/confirm-request.tsx'
import { teacherText } from '../../../language/teacher-text.ts'
import { byName } from '../races.ts'
import { RenameDialog } from '../rename-dialog.tsx'
import { MoveDialog } from './move-dialog.tsx'

const { say } = teacherText

/** A longer list gets a field to search it. */
const SHORT_LIST = 12

interface Task {
  readonly kind: 'rename' | 'move' | 'remove'
  readonly pupil: Pupil
}

interface PupilsDialogProps {
  view: TeacherView
  /** One seat, or the whole class. */
  only: number | 'all'
  onClose: () => void
}

/**
 * Renames, moves and removes pupils. It may be on the projector, so it goes by name and has no
 * scores, nor tokens, which would tell the class who is last on the board.
 */
export function PupilsDialog({ view, only, onClose }: PupilsDialogProps): ReactNode {
  const { pupils, connected } = view
  const [task, setTask] = useState<Task>()
  const [sought, setSought] = useState('')
  const listed = pupils
    .filter(({ seatId }) => only === 'all' || seatId === only)
    .filter(({ name }) => name.toLowerCase().includes(sought.trim().toLowerCase()))
    .sort(byName)
  const here = pupils.filter(({ seatId }) => connected.includes(seatId)).length
  return (
    <Dialog
      open
      onClose={onClose}
      title={say('pupils.title')}
      description={only === 'all' && say('pupils.connected', { count: pupils.length, here })}
    >
      {only === 'all' && (pupils.length > SHORT_LIST || sought) && (
        <TextField
          type="search"
          label={say('pupils.find')}
          value={sought}
          onChange={({ target }) => setSought(target.value)}
        />
      )}
      <ul className="divide-y-2">
        {listed.map((pupil) => (
          <Row
            key={pupil.seatId}
            pupil={pupil}
            isConnected={connected.includes(pupil.seatId)}
            onTask={setTask}
          />
        ))}
      </ul>
      {task && (
        <TaskDialog
          {...task}
          view={view}
          onClose={() => (only === 'all' ? setTask(undefined) : onClose())}
        />
      )}
    </Dialog>
  )
}

const Row = memo(function Row({
  pupil,
  isConnected,
  onTask,
}: {
  pupil: Pupil
  isConnected: boolean
  onTask: (task: Task) => void
}): ReactNode {
  const name = isolate(pupil.name)
  return (
    <li className="flex items-center py-1">
      <span className="flex min-w-0 grow flex-wrap items-center gap-x-2">
        <bdi className="wrap-anywhere font-bold leading-tight">{pupil.name}</bdi>
        {!isConnected && <Badge tone="warning">{say('pupils.away')}</Badge>}
      </span>
      {!pupil.nameLocked && (
        <IconButton
          icon={Pencil}
          label={say('pupils.rename', { name })}
          onClick={() => onTask({ kind: 'rename', pupil })}
        />
      )}
      <IconButton
        icon={Smartphone}
        label={say('pupils.move', { name })}
        onClick={() => onTask({ kind: 'move', pupil })}
      />
      <IconButton
        icon={UserX}
        label={say('pupils.remove', { name })}
        onClick={() => onTask({ kind: 'remove', pupil })}
      />
    </li>
  )
})

interface TaskProps {
  view: TeacherView
  pupil: Pupil
  onClose: () => void
}

function TaskDialog({ kind, view, ...props }: TaskProps & Task): ReactNode {
  if (kind === 'move') return <MoveDialog code={view.code} {...props} />
  if (kind === 'rename') return <RenameDialog code={view.code} {...props} />
  return <RemoveDialog view={view} {...props} />
}

/** Only the lock keeps a pupil out, since they can come back as a new guest. */
function RemoveDialog({ view: { code, locked }, pupil, onClose }: TaskProps): ReactNode {
  const [wasLocked] = useState(locked)
  const [locks, setLocks] = useState(false)
  async function remove(): Promise<void> {
    // First, or a quick pupil would be back in between.
    if (locks) await api.races.lock.mutate({ code, locked: true })
    await api.races.remove.mutate({ code, seatId: pupil.seatId })
  }
  return (
    <ConfirmRequest
      title={say('pupils.removeTitle', { name: isolate(pupil.name) })}
      description={say('pupils.removeWarning', { locked: wasLocked || locks })}
      action={say('pupils.removeAction')}
      request={remove}
      onClose={onClose}
    >
      {!wasLocked && (
        <Switch
          label={say('pupils.lockToo')}
          hint={say('pupils.lockTooHint')}
          checked={locks}
          onChange={setLocks}
        />
      )}
    </ConfirmRequest>
  )
}
