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
import type { Examination } from './examine.ts'

const PRESENCE = { here: 'Connected', away: 'Disconnected', left: 'Left' }

export function SeatsPanel({ exam: { game, seats, readable } }: { exam: Examination }): ReactNode {
  const { code, status } = game
  return (
    <Panel title="Players">
      {seats.length === 0 && <p className="text-muted">Nobody has a seat.</p>}
      <ul className="divide-y">
        {seats.map(({ id, name, bot, level, presence, holder: person }, seat) => (
          <li key={id} className="flex flex-wrap items-center gap-2 py-2.5">
            {seat < MAX_PLAYERS && <TokenIcon seat={seat} className="size-7 shrink-0" />}
            <div className="min-w-0 grow basis-40">
              <p className="flex flex-wrap items-center gap-x-2">
                <bdi className="truncate font-extrabold">{name}</bdi>
                {!bot && !hasEnded(status) && <Badge>{PRESENCE[presence]}</Badge>}
                {person && <PersonBadge person={person} />}
              </p>
              <p className="text-muted text-sm">
                {person ? (
                  <PersonLink person={person} />
                ) : bot ? (
                  `A bot${readable?.rules.choose ? `, at the level “${level}”` : ''}`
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
                      code,
                      seatId: id,
                      name: String(fields.get('name')),
                    })
                  }
                >
                  <TextField
                    label="New name"
                    name="name"
                    defaultValue={`Player ${seat + 1}`}
                    required
                  />
                </AskingButton>
                {person && <PersonActions person={person} name={name} />}
              </div>
            )}
          </li>
        ))}
      </ul>
    </Panel>
  )
}
