import { TokenIcon } from '@ladders/board/react'
import type { PlayedTurn } from '@ladders/protocol'
import type { TurnContext } from '@ladders/text'
import { clsx } from 'clsx'
import { memo, type ReactNode } from 'react'
import { text } from '../../language/text.ts'

interface TurnStoryProps {
  turn: PlayedTurn
  context: TurnContext
  className?: string
}

/** Who rolled what, and why the token did what it did. */
export const TurnStory = memo(function TurnStory({
  turn,
  context,
  className,
}: TurnStoryProps): ReactNode {
  const { roll, outcome } = text.turnParts(turn, context)
  return (
    <p className={clsx('flex items-center gap-2 leading-tight', className)}>
      <TokenIcon seat={turn.seat} className="size-[1.6em] shrink-0" />
      <span className="min-w-0 break-words">
        <b className="font-extrabold">{roll}</b> {outcome.join(' ')}
        {turn.by === 'clock' && (
          <span className="text-muted"> {text.say('turn.rolledByClock')}</span>
        )}
      </span>
    </p>
  )
})
