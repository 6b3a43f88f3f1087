import type { Pupil, TeacherView } from '@ladders/protocol/race'
import { isolate } from '@ladders/text'
import { Pencil, Smartphone, UserX } from 'lucide-react'
import { memo, type ReactNode, useState } from 'react'
import { api } from '../../../api/client.ts'
import { IconButton } from '../../../design/button.tsx'
import { Dialog } from '../../../design/dialog.tsx'
import { TextField } from '../../../design/field.tsx'
import { Badge } from '../../../design/notice.tsx'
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
  const { code, pupils, connected } = view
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
          {...{ code, task }}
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

function TaskDialog({
  code,
  task: { kind, pupil },
  onClose,
}: {
  code: string
  task: Task
  onClose: () => void
}): ReactNode {
  const { seatId } = pupil
  const name = isolate(pupil.name)
  if (kind === 'move') return <MoveDialog {...{ code, pupil, onClose }} />
  if (kind === 'rename') return <RenameDialog {...{ code, pupil, onClose }} />
  return (
    <ConfirmRequest
      title={say('pupils.removeTitle', { name })}
      description={say('pupils.removeWarning')}
      action={say('pupils.removeAction')}
      request={() => api.races.remove.mutate({ code, seatId })}
      onClose={onClose}
    />
  )
}
