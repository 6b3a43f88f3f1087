import { TokenIcon, useTokenLook } from '@ladders/board/react'
import type { Turn } from '@ladders/engine'
import { type GameView, setupOf } from '@ladders/protocol'
import type { ReactNode } from 'react'
import { Badge } from '../../design/notice.tsx'
import { Panel } from '../../design/panel.tsx'
import { figure } from '../../language/formats.ts'
import { resultsText } from '../../language/results-text.ts'
import { type Luck, luckOf, luckWords } from './statistics.ts'

const { say } = resultsText

type DiceHistory = Pick<GameView, 'board' | 'rules' | 'setupKey'> & {
  readonly turns: readonly Turn[]
  readonly seats: readonly { readonly id: number; readonly name: string }[]
}

interface DicePanelProps {
  view: DiceHistory
  /** Whether each name has its seat's token beside it. */
  tokens?: boolean
}

/** What each player threw, against what the dice should give. */
export function DicePanel({ view, tokens = true }: DicePanelProps): ReactNode {
  const lookOf = useTokenLook()
  const { dice } = setupOf(view).rules
  const key = (
    <p className="flex items-center gap-1.5 text-muted text-sm">
      <span className="w-5 border-ink border-t-2 border-dashed" /> {say('results.expected')}
    </p>
  )
  return (
    <Panel title={say('results.dice')} aside={key}>
      <ul className="grid gap-x-6 gap-y-4 sm:grid-cols-2">
        {view.seats.map(({ id, name }, seat) => {
          const turns = view.turns.filter((turn) => turn.seat === seat)
          if (turns.length === 0) return null
          const luck = luckOf(turns, dice)
          return (
            <li key={id} className="flex min-w-0 flex-col gap-1">
              <div className="flex items-center gap-2">
                {tokens && <TokenIcon seat={seat} className="size-6 shrink-0" />}
                <span className="me-auto flex min-w-0">
                  <bdi className="truncate font-extrabold">{name}</bdi>
                </span>
                <Badge>{luckWords(luck)}</Badge>
              </div>
              <Columns luck={luck} colour={lookOf(seat).colour} />
              <p className="text-muted text-sm">
                {say('results.average', {
                  mean: figure(luck.mean, 1),
                  rolls: luck.rolls,
                  expected: figure(luck.expectedMean, 1),
                })}
              </p>
            </li>
          )
        })}
      </ul>
    </Panel>
  )
}

function Columns({ luck: { bins }, colour }: { luck: Luck; colour: string }): ReactNode {
  const top = Math.max(...bins.flatMap(({ thrown, expected }) => [thrown, expected]))
  const height = (count: number) => `${(100 * count) / top}%`
  return (
    <div dir="ltr" className="flex gap-1 text-center text-xs tabular-nums">
      {bins.map(({ least, most, thrown, expected }) => {
        const words = say('results.thrown', {
          several: least < most,
          least,
          most,
          thrown,
          expected: figure(expected, 1),
        })
        return (
          <div key={least} role="img" aria-label={words} title={words} className="min-w-0 flex-1">
            <div className="relative mt-1 h-14 border-edge border-b-2">
              <div
                className="absolute inset-x-[12%] bottom-0 rounded-t-md"
                style={{ height: height(thrown), background: colour }}
              />
              <div
                className="absolute inset-x-0 border-ink border-t-2 border-dashed"
                style={{ bottom: height(expected) }}
              />
            </div>
            <b>{figure(least)}</b>
          </div>
        )
      })}
    </div>
  )
}
