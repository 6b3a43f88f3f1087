'use client'

import { Download } from 'lucide-react'
import { useSearchParams } from 'next/navigation'
import { type ReactNode, useState } from 'react'
import { ButtonLink } from '../../design/button.tsx'
import { useDelay } from '../../play/use-delay.ts'
import { withQuery } from '../links.tsx'
import { Page } from '../page.tsx'
import { FilterForm } from './filter-form.tsx'
import { type Fields, fieldsOf, filterOf } from './filters.ts'
import { Results } from './results.tsx'

const TYPING_MS = 250
const EXPORTS = { csv: 'CSV', jsonl: 'JSON Lines' }

/** The address holds the search. The form runs ahead of it only while someone is typing. */
export function SearchPage(): ReactNode {
  const applied = fieldsOf(useSearchParams())
  const [draft, setDraft] = useState<Fields | null>(null)
  const typed = draft && withQuery('/admin', draft)
  if (typed === withQuery('/admin', applied)) setDraft(null)
  useDelay(typed, TYPING_MS, () => history.replaceState(null, '', typed))

  const filter = filterOf(applied)
  const exports = Object.entries(EXPORTS).map(([extension, label]) => (
    <ButtonLink
      key={extension}
      href={withQuery(`/api/admin/games.${extension}`, filter)}
      download
      size="small"
      icon={Download}
      aria-label={`Export this search as ${label}`}
    >
      {label}
    </ButtonLink>
  ))
  return (
    <Page title="Games" actions={exports}>
      <FilterForm fields={draft ?? applied} onChange={setDraft} />
      <Results filter={filter} />
    </Page>
  )
}
