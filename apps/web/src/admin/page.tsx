import { type ComponentProps, type ReactNode, useEffect } from 'react'
import { messageOf, refusalOf } from '../api/errors.ts'
import { queryClient, trpc } from '../api/queries.tsx'
import { Button } from '../design/button.tsx'
import { LoadingState } from '../design/loading-state.tsx'
import { Notice } from '../design/notice.tsx'
import { PageHeading } from '../design/shell/page-heading.tsx'

/** The heading and body of one page of the console. */
export function Page({
  children,
  ...heading
}: ComponentProps<typeof PageHeading> & { children: ReactNode }): ReactNode {
  return (
    <div className="flex flex-col gap-5">
      <PageHeading {...heading} />
      {children}
    </div>
  )
}

const NO_ACCESS = ['not-signed-in', 'not-admin', 'password-needed']

interface LoadedProps<Data> {
  query: { data: Data | undefined; error: unknown; refetch(): unknown }
  children: (data: Data) => ReactNode
}

/** A query's answer, under any word of its failure. Whoever has lost access is asked to sign in. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>): ReactNode {
  const { data, error } = query
  const noAccess = NO_ACCESS.includes(refusalOf(error)?.code ?? '') && error
  useEffect(() => {
    if (noAccess) void queryClient.invalidateQueries(trpc.server.me.queryFilter())
  }, [noAccess])
  const retry = refusalOf(error)?.code !== 'invalid-input' && (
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
