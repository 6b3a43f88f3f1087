import Router, { useRouter } from 'next/router'
import { useMemo } from 'react'

/** The fields after the address's `?`. The exported page has none, so use them only once it runs. */
export function useQueryFields(): URLSearchParams {
  const query = /^[^#]*?\?([^#]*)/.exec(useRouter().asPath)?.[1]
  return useMemo(() => new URLSearchParams(query), [query])
}

/** Gives this page another address, as a new step in the browser's history. */
export function pushAddress(path: string): Promise<unknown> {
  return Router.push(Router.pathname, path, { shallow: true, scroll: false })
}

/** Gives this page another address, in place of the one that it has. */
export function replaceAddress(path: string): Promise<unknown> {
  return Router.replace(Router.pathname, path, { shallow: true, scroll: false })
}
