import { isolate } from '@ladders/text'
import { type ReactNode, useMemo } from 'react'
import { ignoreSecondTap } from '../../../browser/second-tap.ts'
import { Button } from '../../../design/button.tsx'
import { Disclosure } from '../../../design/disclosure.tsx'
import { studioText } from '../../../language/studio-text.ts'
import { text } from '../../../language/text.ts'
import { nameOf } from './design.ts'
import { type Draft, type History, otherUnsaved, record } from './history.ts'
import { changeHistory } from './store.ts'

const { say } = studioText

/** The boards that were left unsaved when another took their place. */
export function OtherDrafts({ history }: { history: History }): ReactNode {
  const drafts = useMemo(() => otherUnsaved(history), [history])
  if (drafts.length === 0) return null
  return (
    <Disclosure title={say('drafts.title', { count: drafts.length })}>
      <ul className="flex flex-col gap-3 px-2">
        {drafts.map((draft) => (
          <li key={draft.key} className="flex items-center justify-between gap-3">
            <p className="min-w-0 text-muted text-sm">
              <bdi className="block w-fit max-w-full truncate font-bold text-base text-ink">
                {nameOf(draft.board)}
              </bdi>
              {text.boardCounts(draft.board)}
            </p>
            <Button
              aria-label={say('drafts.openNamed', { name: isolate(nameOf(draft.board)) })}
              onClick={() => reopen(draft)}
            >
              {say('drafts.open')}
            </Button>
          </li>
        ))}
      </ul>
    </Disclosure>
  )
}

function reopen(draft: Draft): void {
  ignoreSecondTap()
  changeHistory((history) => record(history, draft))
  scrollTo({ top: 0 })
}
