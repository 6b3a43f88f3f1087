import { TokenIcon } from '@ladders/board/react'
import type { Turn } from '@ladders/engine'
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

/** What the server did in a person's place, if anything. */
export function madeFor(turn: PlayedTurn): string[] {
  const { answeredBy, marking } = turn
  if (answeredBy !== 'limit' && answeredBy !== 'clock') return playedFor(turn)
  return [...playedFor(turn), text.say('turn.answeredFor', { by: marking ? 'time' : answeredBy })]
}

function playedFor({ by, chosenBy }: PlayedTurn): string[] {
  if (chosenBy === 'limit' || chosenBy === 'clock') {
    return [text.say('played.chosenFor', { by: by === chosenBy ? 'both' : chosenBy })]
  }
  return by === 'clock' ? [text.say('turn.rolledByClock')] : []
}

/** The place of the die that a turn played, where one is picked. */
export function usedDie(turn: Turn | null, { rules }: TurnContext): number | undefined {
  return rules?.choose === 'die' && turn?.step ? turn.faces.indexOf(turn.step) : undefined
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
        {madeFor(turn).map((words) => (
          <span key={words} className="text-muted">
            {' '}
            {words}
          </span>
        ))}
      </span>
    </p>
  )
})
