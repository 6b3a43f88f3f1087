import type { AppRouter } from '@ladders/api'
import { type UseQueryResult, useInfiniteQuery, useQuery } from '@tanstack/react-query'
import type { inferRouterInputs, inferRouterOutputs } from '@trpc/server'
import { queryClient, trpc } from '../api/queries.tsx'

/** Built-in arithmetic or a saved set, as a game or a race is given it. */
export type QuestionSource = Exclude<
  inferRouterInputs<AppRouter>['games']['configure']['questions'],
  { game: string } | undefined
>
export type QuestionSet = inferRouterOutputs<AppRouter>['sets']['get']
export type ListedSet = Omit<QuestionSet, 'questions'>

/** The person's sets as far as they have been fetched, newest first. */
export interface MySets {
  /** `undefined` until the first page comes. */
  readonly sets: readonly ListedSet[] | undefined
  readonly error: unknown
  readonly isFetching: boolean
  /** Fetches what failed, or else the next page. Absent once there is nothing left to fetch. */
  readonly fetchMore: (() => void) | undefined
}

// These name their client, since a game's page has no provider of one.
export function useMySets(): MySets {
  const pages = useInfiniteQuery(
    trpc.sets.mine.infiniteQueryOptions({}, { getNextPageParam: (page) => page.cursor }),
    queryClient,
  )
  const { data, error, isFetching, hasNextPage, isFetchNextPageError } = pages
  const fetch = error && !isFetchNextPageError ? pages.refetch : pages.fetchNextPage
  return {
    sets: data?.pages.flatMap((page) => page.sets),
    error,
    isFetching,
    fetchMore: error || hasNextPage ? () => void fetch() : undefined,
  }
}

/** A set with its questions, by its id or its shared token. Nothing is fetched without one. */
export function useSet(id: string | undefined): UseQueryResult<QuestionSet, unknown> {
  return useQuery(
    trpc.sets.get.queryOptions({ id: id ?? '' }, { enabled: id !== undefined }),
    queryClient,
  )
}

/** Tells every list and page of a set that has just been changed. */
export function noteSet(set: QuestionSet): void {
  queryClient.setQueryData(trpc.sets.get.queryKey({ id: set.id }), set)
  void queryClient.invalidateQueries(trpc.sets.mine.pathFilter())
}

/** A set's page, by its id or its token. Follow it with a plain link, as the server maps it. */
export function setPath(id: string): string {
  return `/q/${id}`
}

/** The page of a set that has never been saved. */
export function draftPath(key: string): string {
  return `/q?draft=${key}`
}

export function racePath(id: string): string {
  return `/teach?set=${id}`
}

export const MY_SETS_PATH = '/questions'
