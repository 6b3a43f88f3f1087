import type { StoredSeat } from '@ladders/api/admin'
import { TokenIcon } from '@ladders/board/react'
import { MAX_PLAYERS } from '@ladders/engine'
import { hasEnded } from '@ladders/protocol'
import { isolate } from '@ladders/text'
import { PenLine } from 'lucide-react'
import type { ReactNode } from 'react'
import { api } from '../../api/client.ts'
import { TextField } from '../../design/field.tsx'
import { Badge } from '../../design/notice.tsx'
import { Panel } from '../../design/panel.tsx'
import { AskingButton } from '../action-buttons.tsx'
import { PersonLink } from '../links.tsx'
import { PersonActions, PersonBadge } from '../people/person.tsx'
import type { Checked } from './examine.ts'

const PRESENCE = { here: 'Connected', away: 'Disconnected', left: 'Left' }

export function SeatsPanel({ exam }: { exam: Checked }): ReactNode {
  const { game, seats } = exam
  return (
    <Panel title="Players">
      {seats.length === 0 && <p className="text-muted">Nobody has a seat.</p>}
      <ul className="divide-y">
        {seats.map((seat, at) => (
          <li key={seat.id} className="py-2.5">
            <SeatRow
              {...{ exam, seat }}
              icon={at < MAX_PLAYERS && <TokenIcon seat={at} className="size-7 shrink-0" />}
              badge={!seat.bot && !hasEnded(game.status) && PRESENCE[seat.presence]}
              plainName={`Player ${at + 1}`}
            />
          </li>
        ))}
      </ul>
    </Panel>
  )
}

interface SeatRowProps {
  exam: Checked
  seat: StoredSeat
  icon: ReactNode
  badge: string | false
  /** Offered in place of an abusive name. */
  plainName: string
}

/** Who has a seat, and what an admin can do about them. */
export function SeatRow({ exam, seat, icon, badge, plainName }: SeatRowProps): ReactNode {
  const { id, name, bot, level, holder: person } = seat
  return (
    <div className="flex flex-wrap items-center gap-2">
      {icon}
      <div className="min-w-0 grow basis-40">
        <p className="flex flex-wrap items-center gap-x-2">
          <bdi className="truncate font-extrabold">{name}</bdi>
          {badge && <Badge>{badge}</Badge>}
          {person && <PersonBadge person={person} />}
        </p>
        <p className="text-muted text-sm">
          {person ? (
            <PersonLink person={person} />
          ) : bot ? (
            `A bot${exam.readable?.rules.choose ? `, at the level “${level}”` : ''}`
          ) : (
            'Whoever held this seat is gone'
          )}
        </p>
      </div>
      {!bot && (
        <div className="flex flex-wrap gap-2">
          <AskingButton
            label="Replace name"
            on={name}
            icon={PenLine}
            question={`Replace the name “${isolate(name)}”?`}
            consequence="It changes in this game for everyone, at once, and they cannot change it back. The old name is not kept anywhere."
            act={(fields) =>
              api.admin.games.replaceName.mutate({
                code: exam.game.code,
                seatId: id,
                name: String(fields.get('name')),
              })
            }
          >
            <TextField label="New name" name="name" defaultValue={plainName} required />
          </AskingButton>
          {person && <PersonActions person={person} name={name} />}
        </div>
      )}
    </div>
  )
}
