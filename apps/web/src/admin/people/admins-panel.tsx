import { useQuery } from '@tanstack/react-query'
import { UserMinus, UserPlus } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { api } from '../../api/client.ts'
import { usePublicOrigin } from '../../api/public-origin.ts'
import { trpc } from '../../api/queries.tsx'
import { Button } from '../../design/button.tsx'
import { Dialog } from '../../design/dialog.tsx'
import { LinkField } from '../../design/link-field.tsx'
import { Panel } from '../../design/panel.tsx'
import { ActionButton, AskingButton } from '../action-buttons.tsx'
import { madeInvitation } from '../invitation.tsx'
import { PersonLink, personWords } from '../links.tsx'
import { Loaded } from '../page.tsx'
import { timeWords } from '../words.tsx'

const ROW = 'flex flex-wrap items-center justify-between gap-2 py-2.5'

export function AdminsPanel(): ReactNode {
  const query = useQuery(trpc.admin.staff.list.queryOptions())
  const origin = usePublicOrigin()
  const [path, setPath] = useState<string>()
  const me = useQuery(trpc.server.me.queryOptions())
  const made = madeInvitation.read()
  const { staff } = api.admin
  const invite = (
    <ActionButton
      label="Invite an admin"
      icon={UserPlus}
      act={async () => {
        const made = await staff.invite.mutate()
        madeInvitation.write(made)
        setPath(made.path)
      }}
    />
  )
  return (
    <Panel title="Admins" aside={invite}>
      <Loaded query={query}>
        {({ admins, invitations }) => (
          <ul className="divide-y">
            {admins.map((admin) => (
              <li key={admin.id} className={ROW}>
                <PersonLink person={admin} />
                {admins.length > 1 && (
                  <AskingButton
                    label="Remove"
                    on={personWords(admin)}
                    icon={UserMinus}
                    question="Remove this admin?"
                    consequence={`${personWords(admin)} is signed out everywhere at once, and their invitations stop working. They keep their account as a player.`}
                    act={() => staff.remove.mutate({ id: admin.id })}
                  />
                )}
              </li>
            ))}
            {invitations.map(({ id, inviterId, expiresAt }) => (
              <li key={id} className={ROW}>
                <p className="min-w-0 grow basis-56 break-words text-muted text-sm">
                  An invitation from {admins.find((admin) => admin.id === inviterId)?.email}, open
                  until {timeWords(expiresAt)}
                </p>
                {made?.id === id && inviterId === me.data?.id && (
                  <Button size="small" onClick={() => setPath(made.path)}>
                    Show the link
                  </Button>
                )}
                <ActionButton label="Withdraw" act={() => staff.revokeInvitation.mutate({ id })} />
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      <Dialog
        open={path !== undefined}
        onClose={() => setPath(undefined)}
        title="Invite an admin"
        description="Whoever opens this link first becomes an admin, so send it privately. It works once, within 24 hours, and only this tab can show it again."
      >
        <LinkField label="Invitation link" link={origin && path ? origin + path : ''} />
      </Dialog>
    </Panel>
  )
}
