'use client'

import { useInfiniteQuery, useQuery } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { trpc } from '../../api/queries.tsx'
import { useQueryFields } from '../../browser/address.ts'
import { Notice } from '../../design/notice.tsx'
import { Panel } from '../../design/panel.tsx'
import { FindForm } from '../find-form.tsx'
import { PersonLink, personWords, TextLink, withQuery } from '../links.tsx'
import { Loaded, More, Page } from '../page.tsx'
import { Results } from '../search/results.tsx'
import { timeWords } from '../words.tsx'
import { AdminsPanel } from './admins-panel.tsx'
import { PersonActions, PersonBadge } from './person.tsx'

export function PeoplePage(): ReactNode {
  const who = useQueryFields().get('who') ?? ''
  return (
    <Page title="People" intro="To find a guest, search the games for their name.">
      <FindForm field="who" label="An account’s email address or id" />
      {who ? (
        <Found emailOrId={who} />
      ) : (
        <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-2">
          <AdminsPanel />
          <BannedPanel />
        </div>
      )}
    </Page>
  )
}

function Found({ emailOrId }: { emailOrId: string }): ReactNode {
  const query = useQuery(trpc.admin.people.find.queryOptions({ emailOrId }))
  return (
    <Loaded query={query}>
      {(person) =>
        person ? (
          <>
            <Panel
              title={personWords(person)}
              aside={<PersonBadge person={person} />}
              className="break-all"
            >
              <p className="break-normal">
                Here since {timeWords(person.createdAt)}.{' '}
                <TextLink href={withQuery('/admin', { person: person.id })}>
                  Filter or export their games
                </TextLink>
                , or see{' '}
                <TextLink href={withQuery('/admin/log', { person: person.id })}>
                  what admins have done
                </TextLink>
                .
              </p>
              <div className="flex flex-wrap gap-2 empty:hidden">
                <PersonActions person={person} />
              </div>
            </Panel>
            <Results filter={{ person: person.id }} />
          </>
        ) : (
          <Notice>
            Nobody has that address or id. They may have been erased, have deleted their account, or
            have been a guest who left nothing behind.
          </Notice>
        )
      }
    </Loaded>
  )
}

function BannedPanel(): ReactNode {
  const query = useInfiniteQuery(
    trpc.admin.people.banned.infiniteQueryOptions(
      {},
      { getNextPageParam: (page) => page.nextCursor },
    ),
  )
  return (
    <Panel title="Banned">
      <Loaded query={query}>
        {({ pages }) => {
          const people = pages.flatMap((page) => page.people)
          if (people.length === 0) return <p className="text-muted">Nobody is banned.</p>
          return (
            <ul className="divide-y">
              {people.map((person) => (
                <li key={person.id} className="flex flex-wrap items-center gap-2 py-2.5">
                  <p className="mr-auto">
                    <PersonLink person={person} />
                  </p>
                  <PersonActions person={person} />
                </li>
              ))}
            </ul>
          )
        }}
      </Loaded>
      <More of={query} />
    </Panel>
  )
}
