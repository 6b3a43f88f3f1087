import type { OwnedSet } from '@ladders/api/admin'
import { useInfiniteQuery } from '@tanstack/react-query'
import { EyeOff } from 'lucide-react'
import type { ReactNode } from 'react'
import { api } from '../api/client.ts'
import { trpc } from '../api/queries.tsx'
import { Segmented } from '../design/segmented.tsx'
import { EmptyState } from '../design/states.tsx'
import { ActionButton, AskingButton } from './action-buttons.tsx'
import { FindForm, useAddressField } from './find-form.tsx'
import { PersonLink } from './links.tsx'
import { quoted } from './log-words.ts'
import { Loaded, More, Page } from './page.tsx'
import { counted, timeWords } from './words.tsx'

const SCOPES = [
  { value: '', label: 'All' },
  { value: 'shared', label: 'Shared' },
  { value: 'hidden', label: 'Hidden' },
] as const

export function SetsPage(): ReactNode {
  const [typed] = useAddressField('search')
  const [scope, setScope] = useAddressField('only')
  const only = SCOPES.find(({ value }) => value === scope)?.value ?? ''
  const search = /\/q\/([\w-]+)/.exec(typed)?.[1] ?? typed
  const query = useInfiniteQuery(
    trpc.admin.sets.list.infiniteQueryOptions(
      { search, only: only || undefined },
      { getNextPageParam: ({ cursor }) => cursor },
    ),
  )
  return (
    <Page title="Sets of questions" intro="A set is private unless its owner shares a link to it.">
      <div className="flex flex-wrap items-end justify-between gap-3">
        <FindForm field="search" label="A set’s name or link" />
        <Segmented label="Show" hideLabel value={only} onChange={setScope} options={SCOPES} />
      </div>
      <Loaded query={query}>
        {({ pages }) =>
          pages[0]!.sets.length === 0 ? (
            <EmptyState title="No set matches" />
          ) : (
            <ul className="flex flex-col gap-2">
              {pages.flatMap(({ sets }) => sets.map((set) => <Row key={set.id} set={set} />))}
            </ul>
          )
        }
      </Loaded>
      <More of={query} />
    </Page>
  )
}

function Row({ set }: { set: OwnedSet }): ReactNode {
  const { id, name, count, shared, hidden, editedAt, owner } = set
  const toggle = { on: name, act: () => api.admin.sets.hide.mutate({ id, hidden: !hidden }) }
  return (
    <li className="card flex flex-wrap items-center justify-between gap-3 p-4">
      <div className="min-w-0">
        <h2 className="text-xl">
          <a dir="auto" href={`/q/${id}`} className="break-words hover:underline">
            {name}
          </a>
        </h2>
        <p className="text-muted text-sm">
          {counted(count, 'question')}, {hidden ? 'hidden' : shared ? 'shared' : 'private'}, saved{' '}
          {timeWords(editedAt)} by {owner ? <PersonLink person={owner} /> : 'a former user'}
        </p>
      </div>
      {hidden ? (
        <ActionButton label="Unhide" {...toggle} />
      ) : (
        <AskingButton
          label="Hide"
          icon={EyeOff}
          question={`Hide ${quoted(name)}?`}
          consequence="Its link stops working for all but its owner and admins, and nobody can play or copy it. Games already created keep their copy."
          {...toggle}
        />
      )}
    </li>
  )
}
