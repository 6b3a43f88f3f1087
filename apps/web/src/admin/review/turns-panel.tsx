import { TokenIcon } from '@ladders/board/react'
import { type ReactNode, useState } from 'react'
import { Panel } from '../../design/panel.tsx'
import { counted } from '../words.tsx'
import type { Examination } from './examine.ts'
import { type Finding, findingsOf } from './findings.ts'
import type { TimelineEntry } from './timeline.ts'

const FEW = 6
const CHIP =
  'my-0.5 ml-1 min-h-7 min-w-8 rounded-lg bg-sky-soft px-1.5 font-extrabold text-sky tabular-nums hover:underline'

interface TurnsPanelProps {
  exam: Examination
  timeline: readonly TimelineEntry[]
  onShow: (roll: number) => void
}

/** For each person, all that could have felt like a skipped turn. */
export function TurnsPanel({ exam, timeline, onShow }: TurnsPanelProps): ReactNode {
  return (
    <Panel title="Was a turn skipped?">
      <ul className="flex flex-col gap-3">
        {exam.seats.map(({ id, name, bot }, seat) => {
          if (bot) return null
          const turns = exam.turns.filter((turn) => turn.seat === seat)
          const own = turns.filter(({ by }) => by === 'player').length
          const choices = turns.filter(({ chosenBy }) => chosenBy)
          const picked = choices.filter(({ chosenBy }) => chosenBy === 'player').length
          const findings = findingsOf(timeline, seat)
          return (
            <li key={id} className="flex gap-2">
              <TokenIcon seat={seat} className="size-6 shrink-0" />
              <div className="flex min-w-0 flex-col gap-1">
                <p className="break-words">
                  <bdi className="font-extrabold">{name}</bdi> made {own} of their{' '}
                  {counted(turns.length, 'roll')}
                  {choices.length > 0 &&
                    ` and ${picked} of their ${counted(choices.length, 'choice')}`}{' '}
                  themselves
                  {findings.length === 0 ? ', and missed no turn.' : '.'}
                </p>
                {findings.map((finding) => (
                  <Rolls key={finding.words} {...finding} onShow={onShow} />
                ))}
              </div>
            </li>
          )
        })}
      </ul>
    </Panel>
  )
}

function Rolls({ words, rolls, onShow }: Finding & Pick<TurnsPanelProps, 'onShow'>): ReactNode {
  const [most, setMost] = useState(FEW)
  return (
    <p className="text-sm">
      {words}, at roll
      {rolls.slice(0, most).map((roll) => (
        <button
          key={roll}
          type="button"
          aria-label={`Show roll ${roll}`}
          className={CHIP}
          onClick={() => onShow(roll)}
        >
          {roll}
        </button>
      ))}
      {rolls.length > most && (
        <button type="button" className={CHIP} onClick={() => setMost(rolls.length)}>
          {rolls.length - most} more
        </button>
      )}
    </p>
  )
}
