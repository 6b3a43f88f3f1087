import type { ReactNode } from 'react'
import { ignoreSecondTap } from '../../../browser/second-tap.ts'
import { Button } from '../../../design/button.tsx'
import { studioText } from '../../../language/studio-text.ts'
import type { Draft } from '../draft/history.ts'
import { edit } from '../draft/store.ts'
import type { Fault } from './faults.ts'
import { UnreadPart } from './unread-part.tsx'

const { say } = studioText

/** The rest come into the list as these are mended. */
const MOST_LISTED = 30

const ITEM = 'flex flex-col gap-1.5 border-berry/25 not-first:border-t not-first:pt-3'

/** What an import could not read, and every fault of the board, each with the taps that mend it. */
export function FaultList({
  faults,
  draft,
}: {
  faults: readonly Fault[]
  draft: Draft
}): ReactNode {
  const { unread = [] } = draft
  const count = faults.length + unread.length
  if (count === 0) return null
  return (
    <section
      aria-label={say('faults.label')}
      className="rounded-3xl bg-berry-soft p-4 max-lg:-order-1"
    >
      <h2 className="text-berry text-lg">{say('faults.title', { count })}</h2>
      <ul className="-mx-1 flex flex-col gap-3 p-1 lg:max-h-128 lg:overflow-y-auto">
        {unread.slice(0, MOST_LISTED).map((part) => (
          <li key={`${part.line} ${part.message}`} className={ITEM}>
            <UnreadPart {...{ part, draft }} />
          </li>
        ))}
        {faults.slice(0, MOST_LISTED).map(({ message, mends }, index) => (
          <li key={index} className={ITEM}>
            <p className="font-semibold leading-snug">{message}</p>
            <div className="flex flex-wrap gap-2">
              {mends.map(({ label, change }) => (
                <Button
                  key={label}
                  size="small"
                  className="max-w-full"
                  onClick={() => {
                    ignoreSecondTap()
                    edit(change)
                  }}
                >
                  {label}
                </Button>
              ))}
            </div>
          </li>
        ))}
      </ul>
      {unread.length > 1 && (
        <Button
          size="small"
          className="mt-3"
          onClick={() => {
            ignoreSecondTap()
            edit({ unread: [] })
          }}
        >
          {say('unread.leaveAll', { count: unread.length })}
        </Button>
      )}
    </section>
  )
}
