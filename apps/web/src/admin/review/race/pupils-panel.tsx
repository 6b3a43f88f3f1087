import { CrowdIcon } from '@ladders/board/crowd'
import { searchNameOf } from '@ladders/protocol'
import { type ReactNode, useState } from 'react'
import { TextField } from '../../../design/field.tsx'
import { Panel } from '../../../design/panel.tsx'
import { PersonLink } from '../../links.tsx'
import { PersonActions, PersonBadge } from '../../people/person.tsx'
import type { Checked } from '../examine.ts'
import { SeatRow } from '../seats-panel.tsx'

/** More names than this cannot be taken in at a glance. */
const FEW = 12

interface PupilsPanelProps {
  exam: Checked
  /** The seat that the page is about, if any. */
  picked: number | null
  onPick: (seat: number | null) => void
}

/** The teacher, every pupil's name, and what an admin can do about the one who is picked. */
export function PupilsPanel({ exam, picked, onPick }: PupilsPanelProps): ReactNode {
  const { race, seats } = exam
  const [typed, setTyped] = useState('')
  const teacher = race?.teacher
  const seat = seats[picked ?? -1]
  const wanted = searchNameOf(typed.trim())
  const found = [...seats.entries()].filter(([, { name }]) => searchNameOf(name).includes(wanted))
  return (
    <Panel title="Teacher and pupils">
      {teacher ? (
        <div className="flex flex-wrap items-center gap-2">
          <p className="min-w-0 grow basis-40">
            Taught by <PersonLink person={teacher} /> <PersonBadge person={teacher} />
          </p>
          <div className="flex flex-wrap gap-2">
            <PersonActions person={teacher} name="the teacher" />
          </div>
        </div>
      ) : (
        <p className="text-muted">Its teacher is gone.</p>
      )}
      {seats.length > FEW && (
        <TextField
          label={`Find one of ${seats.length} pupils`}
          autoComplete="off"
          spellCheck={false}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      )}
      {found.length === 0 ? (
        <p className="text-muted">{wanted ? 'No pupil has such a name.' : 'Nobody has joined.'}</p>
      ) : (
        <ul
          aria-label="Pupils"
          className="-m-1 flex flex-wrap max-lg:max-h-[16.75rem] gap-1.5 overflow-y-auto p-1"
        >
          {found.map(([at, { id, name, presence }]) => (
            <li key={id} className="max-w-full">
              <button
                type="button"
                aria-pressed={at === picked}
                onClick={() => onPick(at === picked ? null : at)}
                className="flex min-h-9 max-w-full items-center gap-1.5 rounded-xl bg-well px-2 font-bold text-sm hover:underline aria-pressed:bg-sun-soft aria-pressed:ring-2"
              >
                <CrowdIcon seat={at} className="size-5 shrink-0" />
                <bdi className="truncate">{name}</bdi>
                {presence === 'left' && <span className="font-normal">(out)</span>}
              </button>
            </li>
          ))}
        </ul>
      )}
      {seat && (
        <div className="border-t pt-3">
          <SeatRow
            key={seat.id}
            {...{ exam, seat }}
            icon={<CrowdIcon seat={picked!} className="size-7 shrink-0" />}
            badge={seat.presence === 'left' && 'Out of the race'}
            plainName={`Pupil ${picked! + 1}`}
          />
        </div>
      )}
    </Panel>
  )
}
