import { isolate } from '@ladders/text'
import { Flag, Trash2 } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { messageOf } from '../../api/errors.ts'
import { navigate } from '../../browser/loading/navigation.ts'
import { opensOffline } from '../../browser/loading/offline-copy.ts'
import { Button, ButtonLink, IconButton } from '../../design/button.tsx'
import { ConfirmDialog } from '../../design/dialog.tsx'
import { LoadingState } from '../../design/loading-state.tsx'
import { Badge, Notice } from '../../design/notice.tsx'
import { PageShell } from '../../design/shell/page-shell.tsx'
import { EmptyState } from '../../design/states.tsx'
import { dateOf } from '../../language/formats.ts'
import { setText } from '../../language/set-text.ts'
import { isBlank } from '../draft/rows.ts'
import { nameOf } from '../draft/save.ts'
import { idOf, isAhead, type KeptDraft, keptDraft } from '../draft/store.ts'
import { useKeptDrafts } from '../draft/use-kept-drafts.ts'
import { type Editing, NewSet } from '../editor/new-set.tsx'
import { draftPath, type ListedSet, racePath, setPath, useMySets } from '../sets.ts'

const { say } = setText

/** The person's saved sets, and the drafts that only this browser has. */
export function MySetsPage(): ReactNode {
  const { sets, error, isFetching, fetchMore } = useMySets()
  const [editing, setEditing] = useState<Editing>()
  const drafts = useKeptDrafts(editing !== undefined)
  // A draft outlives a set that was deleted elsewhere, and stands for one that cannot be fetched.
  const isSettled = sets !== undefined || Boolean(error) || opensOffline()
  const loose = drafts.filter(
    ({ base }) => !base || (isSettled && !sets?.some(({ id }) => id === base.id)),
  )
  const race = (
    <ButtonLink href="/teach" icon={Flag}>
      {say('sets.teach')}
    </ButtonLink>
  )
  return (
    <PageShell width="narrow" title={say('sets.title')} actions={race}>
      <div className="flex flex-col gap-4">
        <p className="-mt-3 text-muted">{say('sets.intro')}</p>
        <NewSet
          purpose="save"
          editing={editing}
          onEditing={setEditing}
          onSaved={({ id }) => navigate(setPath(id)).then(() => setEditing(undefined))}
        />
        <ul aria-label={say('sets.title')} className="flex flex-col gap-3 empty:hidden">
          {loose.map((draft) => (
            <DraftItem key={idOf(draft)} draft={draft} />
          ))}
          {sets?.map((set) => (
            <SetItem
              key={set.id}
              set={set}
              draft={drafts.find(({ base }) => base?.id === set.id)}
            />
          ))}
        </ul>
        {!sets && !error && <LoadingState />}
        {sets?.length === 0 && loose.length === 0 && (
          <EmptyState title={say('sets.none')}>{say('sets.noneHint')}</EmptyState>
        )}
        {error ? <Notice tone="error">{messageOf(error)}</Notice> : null}
        {fetchMore && (
          <Button className="self-center" busy={isFetching} onClick={fetchMore}>
            {say(error ? 'sets.retry' : 'sets.more')}
          </Button>
        )}
      </div>
    </PageShell>
  )
}

function SetItem({ set, draft }: { set: ListedSet; draft: KeptDraft | undefined }): ReactNode {
  const { id, name, count, hidden, shareToken, editedAt } = set
  const badges = (
    <>
      {hidden && <Badge tone="error">{say('sets.hidden')}</Badge>}
      {shareToken && !hidden && <Badge tone="info">{say('sets.shared')}</Badge>}
      {draft?.isHeld && <Badge>{say('sets.held')}</Badge>}
      {draft && isAhead(draft) && (
        <Badge tone="warning">{say('sets.behind', { saved: draft.isSaved })}</Badge>
      )}
    </>
  )
  return (
    <Item href={setPath(id)} {...{ name, count, editedAt, badges }}>
      {!hidden && (
        <ButtonLink href={racePath(id)} size="small" tone="sun" icon={Flag} className="relative">
          {say('actions.race')}
        </ButtonLink>
      )}
    </Item>
  )
}

function DraftItem({ draft }: { draft: KeptDraft }): ReactNode {
  const { key, base, present, editedAt } = draft
  const [isAsking, setIsAsking] = useState(false)
  const name = nameOf(present) || say('sets.untitled')
  const named = { name: isolate(name) }
  return (
    <Item
      href={base ? setPath(base.id) : draftPath(key)}
      {...{ name, editedAt }}
      count={present.rows.filter((row) => !isBlank(row)).length}
      badges={
        draft.isHeld && !isAhead(draft) ? (
          <Badge>{say('sets.held')}</Badge>
        ) : (
          <Badge tone="warning">{say('sets.draft')}</Badge>
        )
      }
    >
      <IconButton
        icon={Trash2}
        label={say('sets.discard', named)}
        className="relative"
        onClick={() => setIsAsking(true)}
      />
      <ConfirmDialog
        open={isAsking}
        onClose={() => setIsAsking(false)}
        title={say('actions.deleteTitle', named)}
        description={say(
          draft.isHeld && !isAhead(draft) ? 'sets.discardHeld' : 'sets.discardAbout',
        )}
        action={say('sets.discardConfirm')}
        onConfirm={() => keptDraft(idOf(draft)).write(null)}
      />
    </Item>
  )
}

interface ItemProps extends Pick<ListedSet, 'name' | 'count' | 'editedAt'> {
  href: string
  badges: ReactNode
  children: ReactNode
}

function Item({ href, name, count, editedAt, badges, children }: ItemProps): ReactNode {
  const date = dateOf(editedAt, { dateStyle: 'medium' })
  return (
    <li className="card relative flex flex-wrap items-center justify-between gap-3 p-4">
      <div className="min-w-0 flex-[1_1_12rem]">
        <h2 className="wrap-anywhere text-xl">
          <a href={href} className="after:absolute after:inset-0 hover:underline">
            <bdi>{name}</bdi>
          </a>
        </h2>
        <p className="flex flex-wrap items-center gap-x-2 gap-y-1 text-muted text-sm">
          {say('sets.edited', { count, date })}
          {badges}
        </p>
      </div>
      {children}
    </li>
  )
}
