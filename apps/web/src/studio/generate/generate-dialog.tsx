import { type Result, refuse } from '@ladders/engine'
import { Sparkles } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { BoardView } from '../../board/board-view.tsx'
import { MAX_DRAWN_SQUARES } from '../../board/geometry.ts'
import { Button } from '../../design/button.tsx'
import { Dialog } from '../../design/dialog.tsx'
import { Notice } from '../../design/notice.tsx'
import { Segmented } from '../../design/segmented.tsx'
import type { Design } from '../draft/design.ts'
import { open } from '../draft/store.ts'
import { PLAYER_COUNTS } from '../insight/headline.tsx'
import { duration } from '../insight/words.ts'
import { NumberField } from '../number-field.tsx'
import { useWorker } from '../use-worker.ts'
import type { Generated, generate } from './generate.ts'

const FAILED = refuse({ code: 'failed', message: 'The generator could not be started. Try again.' })
const SQUARES_A_SNAKE = 12

const startGenerator = () => new Worker(new URL('./generate.worker.ts', import.meta.url))

interface GenerateDialogProps {
  /** Gives the house rules, and the size to start from. */
  design: Design
  players: number
  onPlayers: (players: number) => void
  onClose: () => void
}

export function GenerateDialog({
  design,
  players: first,
  onPlayers,
  onClose,
}: GenerateDialogProps): ReactNode {
  const { board, rules } = design
  const [asked, setAsked] = useState({ minutes: 15, players: first, ...countsFor(board.size) })
  const [made, setMade] = useState<{ result: Result<Generated>; players: number }>()
  const [isBusy, setIsBusy] = useState(false)
  const generator = useWorker<typeof generate>(startGenerator)
  const change = (some: Partial<typeof asked>) => setAsked({ ...asked, ...some })

  async function make(): Promise<void> {
    const columns = asked.size === board.size ? board.columns : undefined
    const seed = crypto.getRandomValues(new Uint32Array(1))[0]!
    setIsBusy(true)
    const result = await generator<Result<Generated>>(async (work) =>
      work({ ...asked, columns, rules, seed }),
    ).catch(() => FAILED)
    setMade({ result, players: asked.players })
    setIsBusy(false)
  }

  const generated = made?.result.ok ? made.result.value : undefined
  const footer = (
    <>
      <Button tone={generated ? 'plain' : 'primary'} icon={Sparkles} busy={isBusy} onClick={make}>
        {generated ? 'Another' : 'Make a board'}
      </Button>
      {generated && (
        <Button
          tone="primary"
          onClick={() => {
            open({ board: generated.board, rules })
            onPlayers(made!.players)
            onClose()
          }}
        >
          Use this board
        </Button>
      )}
    </>
  )
  const most = Math.floor(asked.size / 2)
  return (
    <Dialog open wide title="Generate a board" {...{ onClose, footer }}>
      <div className="grid items-start gap-4 sm:grid-cols-2">
        <div className="grid grid-cols-3 gap-3">
          <NumberField
            live
            label="Minutes"
            value={asked.minutes}
            least={1}
            most={240}
            onChange={(minutes) => change({ minutes })}
          />
          <Segmented
            label="Players"
            className="col-span-2"
            value={asked.players}
            options={PLAYER_COUNTS}
            onChange={(players) => change({ players })}
          />
          <NumberField
            live
            label="Squares"
            value={asked.size}
            least={10}
            most={MAX_DRAWN_SQUARES}
            onChange={(size) => change(countsFor(size))}
          />
          <NumberField
            live
            label="Snakes"
            value={asked.snakes}
            least={0}
            most={most}
            onChange={(snakes) => change({ snakes })}
          />
          <NumberField
            live
            label="Ladders"
            value={asked.ladders}
            least={0}
            most={most}
            onChange={(ladders) => change({ ladders })}
          />
          <p className="col-span-3 text-muted text-sm">
            It is made for your house rules, and never traps a player. For a long game, more squares
            give steadier lengths.
          </p>
          {made?.result.ok === false && (
            <Notice tone="error" className="col-span-3">
              {made.result.error.message}
            </Notice>
          )}
        </div>
        <div
          className={`flex flex-col gap-2 rounded-2xl bg-well p-3 text-center max-sm:-order-1 sm:h-88 ${generated ? 'h-52' : 'max-sm:hidden'}`}
        >
          {generated && (
            <div className="min-h-0 flex-1">
              <BoardView board={generated.board} fit="contain" />
            </div>
          )}
          <p role="status" className="my-auto font-bold text-muted text-sm">
            {generated
              ? `About ${duration(generated.rolls)} for ${made!.players} players; 1 game in 100 lasts ${duration(generated.p99)}`
              : 'Your board shows here'}
          </p>
        </div>
      </div>
    </Dialog>
  )
}

function countsFor(size: number): { size: number; snakes: number; ladders: number } {
  const count = Math.max(1, Math.round(size / SQUARES_A_SNAKE))
  return { size, snakes: count, ladders: count }
}
