import { MAX_DRAWN_SQUARES } from '@ladders/board'
import { BoardView } from '@ladders/board/react'
import { type Result, refuse } from '@ladders/engine'
import { Sparkles } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { duration } from '../../charts/number-words.ts'
import { Button } from '../../design/button.tsx'
import { Dialog } from '../../design/dialog.tsx'
import { Notice } from '../../design/notice.tsx'
import { FieldFaults, NumberField, useFieldFaults } from '../../design/number-field.tsx'
import { Segmented } from '../../design/segmented.tsx'
import { useWorker } from '../../loading/workers.ts'
import type { Design } from '../draft/design.ts'
import { open } from '../draft/store.ts'
import { PLAYER_COUNTS } from '../figures/headline.tsx'
import type { BoardRequest, Generated, generate } from './generate.ts'

const FAILED = refuse({ code: 'failed', message: 'No board could be made. Try again.' })
const SQUARES_A_SNAKE = 12

const startGenerator = () => new Worker(new URL('./generate.worker.ts', import.meta.url))

type Count = 'minutes' | 'size' | 'snakes' | 'ladders'

interface GenerateDialogProps {
  /** Gives the house rules, and the size to start from. */
  design: Design
  players: number
  onPlayers: (players: number) => void
  open: boolean
  onClose: () => void
}

/** Keep it mounted while closed, so that a stray tap outside it loses neither the fields nor the board. */
export function GenerateDialog(props: GenerateDialogProps): ReactNode {
  const { design, onPlayers, onClose } = props
  const { board, rules } = design
  const [chosen, setChosen] = useState<Partial<Record<Count | 'players', number>>>({})
  const [made, setMade] = useState<{ request: string; result?: Result<Generated> }>()
  const [fault, report] = useFieldFaults()
  const generator = useWorker<typeof generate>(startGenerator)

  // Counts follow the size until they are typed.
  const size = chosen.size ?? board.size
  const usual = Math.max(1, Math.round(size / SQUARES_A_SNAKE))
  const asked: Omit<BoardRequest, 'seed'> = {
    ...{ minutes: 15, players: props.players, size, snakes: usual, ladders: usual, rules },
    ...chosen,
    columns: size === board.size ? board.columns : undefined,
  }
  const request = JSON.stringify(asked)
  const current = !fault && made?.request === request ? made : undefined
  const generated = current?.result?.ok ? current.result.value : undefined

  async function make(): Promise<void> {
    const seed = crypto.getRandomValues(new Uint32Array(1))[0]!
    if (made && !made.result) generator.stop()
    const attempt = { request }
    setMade(attempt)
    const result = await generator
      .call<Result<Generated>>(async (work) => work({ ...asked, seed }))
      .catch(() => FAILED)
    setMade((latest) => (latest === attempt ? { request, result } : latest))
  }

  function take({ board }: Generated): void {
    open({ board, rules })
    onPlayers(asked.players)
    // The size and the players now follow the studio's again.
    setChosen(({ size: _size, players: _players, ...counts }) => counts)
    setMade(undefined)
    onClose()
  }

  const footer = (
    <>
      <Button
        tone={generated ? 'plain' : 'primary'}
        icon={Sparkles}
        disabled={fault !== undefined}
        busy={current && !current.result}
        onClick={make}
      >
        {generated ? 'Another' : 'Make a board'}
      </Button>
      <Button
        tone={generated ? 'primary' : 'plain'}
        disabled={!generated}
        onClick={() => take(generated!)}
      >
        Use this board
      </Button>
    </>
  )
  const field = (name: Count, label: string, least: number, most: number) => (
    <NumberField
      live
      {...{ label, least, most }}
      value={asked[name]}
      onChange={(next) => setChosen({ ...chosen, [name]: next })}
    />
  )
  return (
    <Dialog open={props.open} wide title="Generate a board" {...{ onClose, footer }}>
      <div className="grid items-start gap-4 sm:grid-cols-2">
        <div className="grid grid-cols-3 gap-3">
          <FieldFaults value={report}>
            {field('minutes', 'Minutes', 1, 240)}
            <Segmented
              label="Players"
              className="col-span-2"
              value={asked.players}
              options={PLAYER_COUNTS}
              onChange={(players) => setChosen({ ...chosen, players })}
            />
            {field('size', 'Squares', 10, MAX_DRAWN_SQUARES)}
            {field('snakes', 'Snakes', 0, Math.floor(size / 2))}
            {field('ladders', 'Ladders', 0, Math.floor(size / 2))}
          </FieldFaults>
          <p className="col-span-3 text-muted text-sm">
            It is made for your house rules, and never traps a player. For a long game, more squares
            give steadier lengths.
          </p>
          {current?.result?.ok === false && (
            <Notice tone="error" className="col-span-3">
              {current.result.error.message}
            </Notice>
          )}
        </div>
        <div
          className={`flex h-52 flex-col gap-2 rounded-2xl bg-well p-3 text-center max-sm:-order-1 sm:h-88 ${made ? '' : 'max-sm:hidden'}`}
        >
          {generated && (
            <div className="min-h-0 flex-1">
              <BoardView board={generated.board} fit="contain" />
            </div>
          )}
          <p role="status" className="my-auto font-bold text-muted text-sm">
            {generated
              ? `About ${duration(generated.rolls)} for ${asked.players} players; 1 game in 100 lasts ${duration(generated.p99)}`
              : 'Your board shows here'}
          </p>
        </div>
      </div>
    </Dialog>
  )
}
