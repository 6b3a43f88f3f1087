import type { Dossier } from '@ladders/api/admin'
import { type GameView, hasEnded } from '@ladders/api/games'
import { PenLine } from 'lucide-react'
import type { ReactNode } from 'react'
import { api } from '../../api/client.ts'
import { TokenIcon } from '../../board/token-icon.tsx'
import { TextField } from '../../design/field.tsx'
import { Badge } from '../../design/notice.tsx'
import { Panel } from '../../design/panel.tsx'
import { isolate } from '../../turns/explain.ts'
import { AskingButton } from '../acting.tsx'
import { PersonLink } from '../links.tsx'
import { PersonActions, Standing } from '../people/person.tsx'

const PRESENCE = { here: 'Connected', away: 'Disconnected', left: 'Left' }

export function SeatsPanel({ view, dossier }: { view: GameView; dossier: Dossier }): ReactNode {
  const { code, status } = view
  return (
    <Panel title="Players">
      {view.seats.length === 0 && <p className="text-muted">Everyone left the lobby.</p>}
      <ul className="divide-y">
        {view.seats.map(({ id, name, bot, presence }, seat) => {
          const person = dossier.holders.find(({ seatId }) => seatId === id)?.person
          return (
            <li key={id} className="flex flex-wrap items-center gap-2 py-2.5">
              <TokenIcon seat={seat} className="size-7 shrink-0" />
              <div className="min-w-0 grow basis-40">
                <p className="flex flex-wrap items-center gap-x-2">
                  <bdi className="truncate font-extrabold">{name}</bdi>
                  {!bot && !hasEnded(status) && <Badge>{PRESENCE[presence]}</Badge>}
                  {person && <Standing person={person} />}
                </p>
                <p className="text-muted text-sm">
                  {person ? (
                    <PersonLink person={person} />
                  ) : bot ? (
                    'A bot'
                  ) : (
                    'Nobody holds this seat'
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
                    consequence="It changes in this game for everyone, at once. The old name is not kept anywhere."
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
          )
        })}
      </ul>
    </Panel>
  )
}
