import type { SeatReview } from '@ladders/analysis'
import { TokenIcon } from '@ladders/board/react'
import { clsx } from 'clsx'
import type { ReactNode } from 'react'
import { choiceText } from '../../language/choice-text.ts'
import { ledgerOf } from './figures.ts'

const { say } = choiceText

interface SeatSummaryProps {
  seat: number
  name: string
  summary: SeatReview
}

/** A player's share of best moves, and how their chance to win came to be what it was. */
export function SeatSummary({ seat, name, summary }: SeatSummaryProps): ReactNode {
  const { choices, bestChoices, bestShare, lost, account } = summary
  return (
    <li className="flex min-w-0 flex-col gap-2 rounded-2xl border-2 p-3">
      <div className="flex items-center gap-2">
        <TokenIcon seat={seat} className="size-9 shrink-0" />
        <div className="min-w-0 grow leading-tight">
          <bdi className="block w-fit max-w-full truncate font-extrabold">{name}</bdi>
          <span className="text-muted text-sm">
            {say('review.bestMoves', { best: bestChoices, choices })}
          </span>
        </div>
        {bestShare !== null && (
          <p className="shrink-0 text-end text-muted text-xs">
            <b className="block font-display font-semibold text-3xl text-ink tabular-nums leading-none">
              {say('review.percent', { percent: Math.floor((100 * bestChoices) / choices) })}
            </b>{' '}
            {say('review.share')}
          </p>
        )}
      </div>
      {account ? (
        <dl className="text-sm tabular-nums">
          {ledgerOf(account).map(({ entry, points, isChange }) => (
            <div
              key={entry}
              className="flex justify-between gap-2 last:mt-1 last:border-t last:pt-1"
            >
              <dt>{say('review.entry', { entry })}</dt>
              <dd
                dir="ltr"
                className={clsx(
                  'font-extrabold',
                  isChange && points > 0 && 'text-leaf',
                  isChange && points < 0 && 'text-berry',
                )}
              >
                {isChange && points !== 0 && (points > 0 ? '+' : '−')}
                {say('review.percent', { percent: Math.abs(points) })}
              </dd>
            </div>
          ))}
        </dl>
      ) : (
        choices > 0 && (
          <p className="text-sm">
            {say('review.turnsLost', { turns: Math.round(lost * 10) / 10 })}
          </p>
        )
      )}
    </li>
  )
}
