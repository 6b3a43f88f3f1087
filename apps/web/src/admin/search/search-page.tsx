'use client'

import { Download } from 'lucide-react'
import { type MouseEvent, type ReactNode, useState } from 'react'
import { api } from '../../api/client.ts'
import { useAction } from '../../api/use-action.ts'
import { replaceAddress, useQueryFields } from '../../browser/address.ts'
import { useDelay } from '../../browser/use-delay.ts'
import { ButtonLink } from '../../design/button.tsx'
import { Notice } from '../../design/notice.tsx'
import { refreshing } from '../action-buttons.tsx'
import { turnIn, withQuery } from '../links.tsx'
import { Page } from '../page.tsx'
import { FilterForm } from './filter-form.tsx'
import { type Fields, faultsOf, fieldsOf, filterOf } from './filters.ts'
import { Results } from './results.tsx'

const TYPING_MS = 250
const EXPORTS = { csv: 'CSV', jsonl: 'JSON Lines' }

/** The address holds the search. The form runs ahead of it only while someone is typing. */
export function SearchPage(): ReactNode {
  const applied = fieldsOf(useQueryFields())
  const [draft, setDraft] = useState<Fields | null>(null)
  const typed = draft && withQuery('/admin', draft)
  if (typed === withQuery('/admin', applied)) setDraft(null)
  useDelay(typed, TYPING_MS, () => replaceAddress(typed!))

  const filter = filterOf(applied)
  const isUsable = Object.keys(faultsOf(applied)).length === 0
  const { run, error } = useAction()
  /** A browser says little of a download that is refused, so the server is asked first. */
  function download(event: MouseEvent<HTMLAnchorElement>): void {
    event.preventDefault()
    const link = event.currentTarget.cloneNode() as HTMLAnchorElement
    void run(() => refreshing(api.admin.games.search.query(filter)).then(() => link.click()))
  }
  const exports = Object.entries(EXPORTS).map(([extension, label]) => (
    <ButtonLink
      key={extension}
      href={withQuery(`/api/admin/games.${extension}`, filter)}
      download
      onClick={download}
      size="small"
      icon={Download}
      aria-label={`Export this search as ${label}`}
    >
      {label}
    </ButtonLink>
  ))
  return (
    <Page title="Games" actions={isUsable && exports}>
      <FilterForm fields={draft ?? applied} onChange={setDraft} />
      {error && <Notice tone="error">{error}</Notice>}
      {isUsable ? (
        <Results filter={filter} turn={turnIn(applied.code)} />
      ) : (
        <Notice>Mend the marked filter to search.</Notice>
      )}
    </Page>
  )
}
