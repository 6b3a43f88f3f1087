import { SearchCheck } from 'lucide-react'
import { type ReactNode, Suspense, useState } from 'react'
import { lazyComponent } from '../../browser/loading/scripts.ts'
import { Button } from '../../design/button.tsx'
import { LoadingState } from '../../design/loading-state.tsx'
import { Panel } from '../../design/panel.tsx'
import { choiceText } from '../../language/choice-text.ts'
import type { ReviewProps } from './costliest-choices.tsx'

const Review = lazyComponent(async () => (await import('./review.tsx')).Review)

const { say } = choiceText

/** Offers the review of a game with choices. Nothing is loaded or solved until it is asked for. */
export function ReviewPanel(props: ReviewProps): ReactNode {
  const [asked, setAsked] = useState(false)
  return (
    <Panel title={say('review.title')}>
      {asked ? (
        // The button has gone, and its focus comes here.
        <div ref={focus} tabIndex={-1} className="flex flex-col gap-4 outline-none">
          <Suspense fallback={<LoadingState label={say('review.working')} />}>
            <Review {...props} />
          </Suspense>
        </div>
      ) : (
        <>
          <p className="text-muted leading-snug">{say('review.offer')}</p>
          <Button tone="sun" icon={SearchCheck} onClick={() => setAsked(true)}>
            {say('review.ask')}
          </Button>
        </>
      )}
    </Panel>
  )
}

function focus(element: HTMLElement | null): void {
  element?.focus({ preventScroll: true })
}
