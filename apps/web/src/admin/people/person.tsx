import type { Person } from '@ladders/api/admin'
import { isolate } from '@ladders/text'
import { Ban, Eraser } from 'lucide-react'
import type { ReactNode } from 'react'
import { api } from '../../api/client.ts'
import { Badge } from '../../design/notice.tsx'
import { ActionButton, AskingButton } from '../action-buttons.tsx'
import { personWords } from '../links.tsx'

export function PersonBadge({ person }: { person: Person }): ReactNode {
  if (person.isAdmin) return <Badge tone="info">Admin</Badge>
  return person.banned && <Badge tone="error">Banned</Badge>
}

/** `name` is what the admin knows them by on this page. */
export function PersonActions({
  person,
  name = personWords(person),
}: {
  person: Person
  name?: string
}): ReactNode {
  const { id, banned, isAdmin } = person
  const { ban, erase } = api.admin.people
  if (isAdmin) return null
  return (
    <>
      {banned ? (
        <ActionButton label="Lift ban" on={name} act={() => ban.mutate({ id, banned: false })} />
      ) : (
        <AskingButton
          label="Ban"
          on={name}
          icon={Ban}
          question={`Ban ${isolate(name)}?`}
          consequence={`They are signed out and disconnected at once, and their seats are rolled for. They leave any class race, and one that they teach is stopped. ${
            person.email
              ? 'They cannot sign in again until the ban is lifted.'
              : 'A guest loses their games and boards for good, but can come back as a new guest.'
          }`}
          act={() => ban.mutate({ id, banned: true })}
        />
      )}
      <AskingButton
        label="Erase"
        on={name}
        icon={Eraser}
        question={`Erase ${isolate(name)}?`}
        consequence="Their account and saved boards are deleted, and their name is taken out of every game. The games stay, and still verify. A race that they taught loses its report and its pupils’ names. This cannot be undone."
        act={() => erase.mutate({ id })}
      />
    </>
  )
}
