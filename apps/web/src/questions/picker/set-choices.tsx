import { Check, PencilLine } from 'lucide-react'
import { type ReactNode, useMemo, useState } from 'react'
import { messageOf, refusalOf } from '../../api/errors.ts'
import { Button } from '../../design/button.tsx'
import { Notice } from '../../design/notice.tsx'
import { Radio, RadioGroup } from '../../design/radio.tsx'
import { setText } from '../../language/set-text.ts'
import { playable } from '../draft/rows.ts'
import { nameOf } from '../draft/save.ts'
import { idOf, type KeptDraft } from '../draft/store.ts'
import { type ListedSet, useMySets, useSet } from '../sets.ts'

const { say } = setText

const FIRST_SHOWN = 4

interface SetChoicesProps {
  /** An id, or the token of a set that someone shared. */
  picked: string | undefined
  /** For a game on this device: they are offered first, in place of the sets that they came from. */
  drafts: readonly KeptDraft[] | undefined
  onPick: (id: string) => void
  onEdit: (id: string) => void
}

/** The person's newest sets, and the picked one wherever it is from. */
export function SetChoices({ picked, drafts, onPick, onEdit }: SetChoicesProps): ReactNode {
  const { sets, error, isFetching, fetchMore } = useMySets()
  const [showsAll, setShowsAll] = useState(false)
  const [unlisted, setUnlisted] = useState<string>()
  const held = useMemo(
    () => (drafts ?? []).map(choiceOf).filter(({ count }) => count > 0),
    [drafts],
  )
  const listed = [...held, ...(sets ?? []).filter((set) => !held.some(({ id }) => id === set.id))]
  if (sets && picked && picked !== unlisted && !listed.some(({ id }) => id === picked)) {
    setUnlisted(picked)
  }
  const { data: other, error: otherError } = useSet(unlisted)
  const all = [...(other && !listed.some(({ id }) => id === other.id) ? [other] : []), ...listed]
  const pickedId = (picked === unlisted && other?.id) || picked
  const own = all.find(({ id, mine }) => mine && id === pickedId)
  const isOffline = drafts !== undefined && Boolean(error) && !refusalOf(error)
  const failure = !isOffline && (error ?? (picked === unlisted && otherError))
  const shown = all.filter(({ id }, at) => showsAll || at < FIRST_SHOWN || id === pickedId)
  const showMore = shown.length < all.length ? () => setShowsAll(true) : fetchMore

  return (
    <>
      {shown.length > 0 && (
        <RadioGroup aria-label={say('picker.own')} className="flex flex-col gap-1">
          {shown.map(({ id, name, count, hidden }) => (
            <Radio
              key={id}
              checked={id === pickedId}
              disabled={hidden}
              onChoose={() => onPick(id)}
              className="flex min-h-11 items-center gap-2 rounded-2xl border-2 bg-well px-3 py-1.5 data-checked:border-ink data-checked:bg-ink data-checked:text-paper"
            >
              {id === pickedId && <Check aria-hidden className="size-5 shrink-0" strokeWidth={3} />}
              <span className="flex min-w-0 grow flex-wrap items-baseline justify-between gap-x-3">
                <bdi className="wrap-anywhere font-bold">{name}</bdi>{' '}
                <span className="text-sm">
                  {hidden ? say('sets.hidden') : say('sets.count', { count })}
                </span>
              </span>
            </Radio>
          ))}
        </RadioGroup>
      )}
      {isOffline && <p className="text-muted text-sm">{say('picker.offline')}</p>}
      {failure ? <Notice tone="error">{messageOf(failure)}</Notice> : null}
      <div className="-mt-1 flex flex-wrap justify-between gap-2 empty:hidden">
        {own && (
          <Button tone="quiet" size="small" icon={PencilLine} onClick={() => onEdit(own.id)}>
            {say('picker.edit')}
          </Button>
        )}
        {showMore && (
          <Button tone="quiet" size="small" busy={isFetching} onClick={showMore}>
            {say(error && showMore === fetchMore ? 'sets.retry' : 'sets.more')}
          </Button>
        )}
      </div>
    </>
  )
}

function choiceOf(draft: KeptDraft): Pick<ListedSet, 'id' | 'name' | 'count' | 'mine' | 'hidden'> {
  const { present } = draft
  const count = playable(present.rows).length
  return { id: idOf(draft), name: nameOf(present), count, mine: true, hidden: false }
}
