import type { PlayedTurn } from '@ladders/protocol'
import type { TurnContext } from '@ladders/text'
import { memo, type ReactNode, useState } from 'react'
import { Button } from '../../design/button.tsx'
import { playText } from '../../language/play-text.ts'
import { text } from '../../language/text.ts'
import { TurnStory } from './turn-story.tsx'

const { say } = playText

const PAGE = 40

interface TurnLogProps {
  turns: readonly PlayedTurn[]
  /** How many of the turns may be told yet. */
  shown: number
  context: TurnContext
  className?: string
}

/** Every roll so far, the latest first. */
export const TurnLog = memo(function TurnLog({
  turns,
  shown,
  context,
  className,
}: TurnLogProps): ReactNode {
  const [length, setLength] = useState(PAGE)
  const latestFirst = turns.slice(Math.max(0, shown - length), shown).reverse()
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it
    <section aria-label={say('play.log')} tabIndex={0} className={className}>
      {shown === 0 && <p className="py-2 text-muted text-sm">{say('play.logEmpty')}</p>}
      <ol className="divide-y text-sm">
        {latestFirst.map((turn) => (
          <li key={turn.index} className="flex items-center justify-between gap-2 py-2">
            <TurnStory turn={turn} context={context} className="min-w-0 [&>span]:line-clamp-none" />
            <span className="text-muted text-xs tabular-nums">{text.number(turn.index + 1)}</span>
          </li>
        ))}
      </ol>
      {shown > length && (
        <Button size="small" className="my-2 w-full" onClick={() => setLength(length * 3)}>
          {say('play.earlier')}
        </Button>
      )}
    </section>
  )
})
