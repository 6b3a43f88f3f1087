import type { Evidence } from '@ladders/api/admin'
import { hasEnded } from '@ladders/protocol'
import { OctagonX, Radio } from 'lucide-react'
import { type ReactNode, type RefObject, useCallback, useRef, useState } from 'react'
import { api } from '../../api/client.ts'
import { replaceAddress } from '../../browser/address.ts'
import { useDelay } from '../../browser/use-delay.ts'
import { Button } from '../../design/button.tsx'
import { Badge } from '../../design/notice.tsx'
import { Panel } from '../../design/panel.tsx'
import { spacedCode } from '../../game/links.ts'
import { AskingButton } from '../action-buttons.tsx'
import { reviewPath } from '../links.tsx'
import { Page } from '../page.tsx'
import { counted, StatusBadge, timeWords } from '../words.tsx'
import type { Checked } from './examine.ts'

const SCRUBBING_MS = 300

export interface ReviewProps {
  evidence: Evidence
  linkedTurn: number | null
  onReread: () => Promise<void>
  /** Any word of a failure to keep up with the game. */
  children: ReactNode
}

/** The roll that is on the board, which the address holds too. */
export interface ChosenRoll {
  /** With `null`, the board follows the game. */
  readonly chosen: number | null
  readonly boardPanel: RefObject<HTMLDivElement | null>
  choose(roll: number | null): void
  /** Chooses a roll, and brings the board into view. */
  show(roll: number): void
}

export function useChosenRoll(code: string, linkedTurn: number | null): ChosenRoll {
  const [chosen, choose] = useState(linkedTurn)
  useDelay(reviewPath(code, chosen), SCRUBBING_MS, () => replaceAddress(reviewPath(code, chosen)))
  const boardPanel = useRef<HTMLDivElement>(null)
  const show = useCallback((roll: number) => {
    choose(roll)
    boardPanel.current?.scrollIntoView({ block: 'nearest' })
  }, [])
  return { chosen, boardPanel, choose, show }
}

interface ReviewPageProps {
  exam: Checked
  roll: ChosenRoll
  notice: ReactNode
  /** The panels that come before the board on a narrow screen. */
  verdicts: ReactNode
  board: ReactNode
  /** Those that come after it. */
  children: ReactNode
}

/** The page of one game or race: its panels, beside the board that shows what they tell. */
export function ReviewPage(props: ReviewPageProps): ReactNode {
  const { exam, roll, notice, verdicts, board, children } = props
  const { game, race, faults } = exam
  const { code, status } = game
  const isOver = hasEnded(status)
  const noun = race ? 'race' : 'game'
  const intro = (
    <>
      <StatusBadge status={status} /> <bdi>{game.boardName ?? 'Untitled board'}</bdi> ·{' '}
      {counted(game.rolls, 'roll')} · {timeWords(game.createdAt)}{' '}
      {faults.length > 0 && <Badge tone="error">Damaged record</Badge>}
    </>
  )
  const stop = !isOver && (
    <AskingButton
      label={`Stop the ${noun}`}
      icon={OctagonX}
      question={`Stop this ${noun}?`}
      consequence="It ends for good where it stands. Its players are told at once, and its secret is revealed so that the dice can be checked."
      act={() => api.admin.games.stop.mutate({ code })}
    />
  )
  const following =
    roll.chosen === null ? (
      <Badge tone="info">Following</Badge>
    ) : (
      <Button size="small" icon={Radio} onClick={() => roll.choose(null)}>
        Watch live
      </Button>
    )

  return (
    <Page title={`${race ? 'Race' : 'Game'} ${spacedCode(code)}`} intro={intro} actions={stop}>
      {notice}
      <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[minmax(0,28rem)_minmax(0,1fr)]">
        <div className="flex flex-col gap-5 lg:col-start-2">{verdicts}</div>
        <div
          ref={roll.boardPanel}
          className="top-4 lg:sticky lg:col-start-1 lg:row-span-2 lg:row-start-1"
        >
          <Panel title="Board" aside={!isOver && following}>
            {board}
          </Panel>
        </div>
        <div className="flex flex-col gap-5 lg:col-start-2">{children}</div>
      </div>
    </Page>
  )
}
