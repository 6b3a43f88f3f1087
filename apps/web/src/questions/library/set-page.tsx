import { Library } from 'lucide-react'
import { useRouter } from 'next/router'
import { type ReactNode, useEffect, useMemo, useState } from 'react'
import { messageOf } from '../../api/errors.ts'
import { replaceAddress } from '../../browser/address.ts'
import { Button, ButtonLink } from '../../design/button.tsx'
import { LoadingState } from '../../design/loading-state.tsx'
import { Notice } from '../../design/notice.tsx'
import { PageHeading } from '../../design/shell/page-heading.tsx'
import { PageShell } from '../../design/shell/page-shell.tsx'
import { EmptyState, ErrorState } from '../../design/states.tsx'
import { setText } from '../../language/set-text.ts'
import { rowOf } from '../draft/rows.ts'
import { type DraftStore, isSaved } from '../draft/store.ts'
import { type Opened, type SetAddress, useDraft, useOpened } from '../draft/use-draft.ts'
import { RowPages } from '../editor/row-pages.tsx'
import { RowSummary } from '../editor/row-summary.tsx'
import { SaveButton } from '../editor/save-button.tsx'
import { SetEditor } from '../editor/set-editor.tsx'
import { draftPath, MY_SETS_PATH, type QuestionSet, setPath } from '../sets.ts'
import { SetActions, type StartTable } from './set-actions.tsx'

const { say } = setText

interface Playing {
  startTable: StartTable
}

/** The page behind `/q`: the editor for one's own set or a new one, and the list of a shared one. */
export function SetPage({ startTable }: Playing): ReactNode {
  const { isReady } = useRouter()
  const [address, setAddress] = useState<SetAddress>()
  useEffect(() => {
    const draft = new URLSearchParams(location.search).get('draft') ?? undefined
    if (isReady) setAddress({ id: location.pathname.split('/')[2] || undefined, draft })
  }, [isReady])
  return (
    <PageShell>
      <div className="mx-auto max-w-3xl">
        {address ? <Lookup {...{ address, startTable }} /> : <LoadingState />}
      </div>
    </PageShell>
  )
}

function Lookup({ address, startTable }: Playing & { address: SetAddress }): ReactNode {
  const opened = useOpened(address)
  const { store, set, isGone, error, retry } = opened
  const name = set?.name
  useEffect(() => {
    if (name) document.title = say('sets.tab', { name })
  }, [name])

  if (store) return <OwnSet {...{ store, opened, startTable }} />
  if (set) return <SharedSet {...{ set, opened, startTable }} />
  if (isGone) {
    const mine = (
      <ButtonLink href={MY_SETS_PATH} tone="primary">
        {say('sets.title')}
      </ButtonLink>
    )
    return (
      <EmptyState heading="h1" mood="dizzy" title={say('sets.missing')} action={mine}>
        {say('sets.missingWhy')}
      </EmptyState>
    )
  }
  if (!error) return <LoadingState />
  return (
    <ErrorState heading="h1" onRetry={retry}>
      {messageOf(error)}
    </ErrorState>
  )
}

function OwnSet({
  store,
  opened,
  startTable,
}: Playing & { store: DraftStore; opened: Opened }): ReactNode {
  const draft = useDraft(store)
  const { set, isGone } = opened
  // The address leads back to the draft, and is never the link that shows the answers.
  const path = draft.base ? setPath(draft.base.id) : draftPath(draft.key)
  useEffect(() => void replaceAddress(path), [path])
  return (
    <>
      <h1 className="sr-only">{say('editor.title')}</h1>
      <div className="-mx-2 sticky top-0 z-20 flex flex-wrap items-center justify-end gap-2 bg-paper px-2 pt-2 pb-3 short:static">
        <ButtonLink
          href={MY_SETS_PATH}
          tone="quiet"
          size="small"
          icon={Library}
          className="me-auto"
        >
          {/* On a phone, the buttons of an unsaved draft need the room. */}
          <span className={isSaved(draft) ? undefined : 'max-sm:sr-only'}>{say('sets.title')}</span>
        </ButtonLink>
        {set && !isSaved(draft) && (
          <Button tone="quiet" size="small" onClick={() => store.take(set)}>
            {say('actions.revert')}
          </Button>
        )}
        <SaveButton store={store} purpose="save" isGone={isGone} />
      </div>
      <SetEditor store={store} opened={opened}>
        <SetActions {...{ opened, startTable }} content={draft.present} />
      </SetEditor>
    </>
  )
}

function SharedSet({
  set,
  opened,
  startTable,
}: Playing & { set: QuestionSet; opened: Opened }): ReactNode {
  const { name, count, questions, hidden } = set
  const rows = useMemo(() => questions.map(rowOf), [questions])
  const [view, setView] = useState({ search: '', page: 0 })
  return (
    <div className="flex flex-col gap-4">
      <PageHeading title={<bdi>{name}</bdi>} intro={say('sets.withAnswers', { count })} />
      {hidden && <Notice tone="warning">{say('sets.hiddenNotice')}</Notice>}
      <SetActions {...{ opened, startTable }} content={{ name, rows }} />
      <RowPages rows={rows} view={view} onView={setView}>
        {(row, number) => <RowSummary key={row.key} row={row} number={number} />}
      </RowPages>
    </div>
  )
}
