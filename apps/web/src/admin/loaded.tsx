import { type ReactNode, useEffect } from 'react'
import { messageOf, refusalOf } from '../api/errors.ts'
import { queryClient, trpc } from '../api/queries.tsx'
import { Button } from '../design/button.tsx'
import { Notice } from '../design/notice.tsx'
import { LoadingState } from '../design/states.tsx'

const SHUT_OUT = ['not-signed-in', 'not-admin', 'password-needed']

interface LoadedProps<Data> {
  query: { data: Data | undefined; error: unknown; refetch(): unknown }
  children: (data: Data) => ReactNode
}

/** A query's answer, under any word of its failure. Whoever is no longer an admin is shown the door. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>): ReactNode {
  const { data, error } = query
  const shutOut = SHUT_OUT.includes(refusalOf(error)?.code ?? '') && error
  useEffect(() => {
    if (shutOut) void queryClient.invalidateQueries(trpc.server.me.queryFilter())
  }, [shutOut])
  const retry = (
    <Button size="small" onClick={() => query.refetch()}>
      Try again
    </Button>
  )
  return (
    <>
      {error ? (
        <Notice tone="error" action={retry}>
          {messageOf(error)}
        </Notice>
      ) : null}
      {data === undefined ? !error && <LoadingState /> : children(data)}
    </>
  )
}

interface Pages {
  hasNextPage: boolean
  isFetchingNextPage: boolean
  fetchNextPage(): unknown
}

/** Adds the next page to a list, while there is one. */
export function More({ of }: { of: Pages }): ReactNode {
  if (!of.hasNextPage) return null
  return (
    <Button className="self-center" busy={of.isFetchingNextPage} onClick={() => of.fetchNextPage()}>
      Show more
    </Button>
  )
}
