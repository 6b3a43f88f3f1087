import { Check, PencilLine } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { messageOf } from '../../api/errors.ts'
import { Button } from '../../design/button.tsx'
import { Notice } from '../../design/notice.tsx'
import { Radio, RadioGroup } from '../../design/radio.tsx'
import { setText } from '../../language/set-text.ts'
import { useMySets, useSet } from '../sets.ts'

const { say } = setText

const FIRST_SHOWN = 4

interface SetChoicesProps {
  /** An id, or the token of a set that someone shared. */
  picked: string | undefined
  onPick: (id: string) => void
  onEdit: (id: string) => void
}

/** The person's newest sets, and the picked one wherever it is from. */
export function SetChoices({ picked, onPick, onEdit }: SetChoicesProps): ReactNode {
  const { sets, error, isFetching, fetchMore } = useMySets()
  const [showsAll, setShowsAll] = useState(false)
  const [unlisted, setUnlisted] = useState<string>()
  if (sets && picked && picked !== unlisted && !sets.some(({ id }) => id === picked)) {
    setUnlisted(picked)
  }
  const { data: other, error: otherError } = useSet(unlisted)
  const all = [
    ...(other && !sets?.some(({ id }) => id === other.id) ? [other] : []),
    ...(sets ?? []),
  ]
  const pickedId = (picked === unlisted && other?.id) || picked
  const own = all.find(({ id, mine }) => mine && id === pickedId)
  const failure = error ?? (picked === unlisted && otherError)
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
              className="flex min-h-11 items-center gap-2 rounded-2xl border-2 bg-well px-3 py-1.5 has-checked:border-ink has-checked:bg-ink has-checked:text-paper"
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
      {failure ? <Notice tone="error">{messageOf(failure)}</Notice> : null}
      <div className="-mt-1 flex flex-wrap justify-between gap-2 empty:hidden">
        {own && (
          <Button tone="quiet" size="small" icon={PencilLine} onClick={() => onEdit(own.id)}>
            {say('picker.edit')}
          </Button>
        )}
        {showMore && (
          <Button tone="quiet" size="small" busy={isFetching} onClick={showMore}>
            {say(error ? 'sets.retry' : 'sets.more')}
          </Button>
        )}
      </div>
    </>
  )
}
