import { MAX_DRAWN_SQUARES } from '@ladders/board'
import { BoardView } from '@ladders/board/react'
import { type Result, refuse } from '@ladders/engine'
import { clsx } from 'clsx'
import { Sparkles } from 'lucide-react'
import { type ReactNode, useEffect, useState } from 'react'
import { duration } from '../../../analysis/charts/number-words.ts'
import { useWorker } from '../../../browser/loading/workers.ts'
import { Button } from '../../../design/button.tsx'
import { Dialog } from '../../../design/dialog.tsx'
import { Notice } from '../../../design/notice.tsx'
import { fits, NumberInput, wholeNumberIn } from '../../../design/number-field.tsx'
import { Segmented } from '../../../design/segmented.tsx'
import { faultText } from '../../../language/fault-text.ts'
import { studioText } from '../../../language/studio-text.ts'
import type { Design } from '../draft/design.ts'
import { open } from '../draft/store.ts'
import { useAccuracy } from '../figures/accuracy.ts'
import { assumedPlay } from '../figures/assumptions.tsx'
import { PLAYER_COUNTS } from '../figures/headline.tsx'
import type { BoardRequest, Generated, generate } from './generate.ts'

const { say } = studioText

const FAILED = refuse({ code: 'failed', message: say('generate.failed') })
const SQUARES_A_SNAKE = 12
const MINUTES = { least: 1, most: 240 }
/** Best play dodges most snakes, so few boards make a long game of skill. */
const USUAL_MINUTES = { luck: 15, skill: 3 }
const SIZES = { least: 10, most: MAX_DRAWN_SQUARES }

const startGenerator = () => new Worker(new URL('./generate.worker.ts', import.meta.url))

const COUNTS = ['minutes', 'size', 'snakes', 'ladders'] as const

type Count = (typeof COUNTS)[number]

interface GenerateDialogProps {
  /** Gives the house rules, and the size to start from. */
  design: Design
  players: number
  onPlayers: (players: number) => void
  open: boolean
  onClose: () => void
}

/**
 * Keep it mounted while closed, so that a stray tap outside it loses neither the fields nor the board.
 * Closing stops a search that is under way, which could keep a core busy for minutes.
 */
export function GenerateDialog(props: GenerateDialogProps): ReactNode {
  const { design, onPlayers, onClose } = props
  const { board, rules } = design
  const [typed, setTyped] = useState<Partial<Record<Count, string>>>({})
  const [players, setPlayers] = useState<number>()
  const [made, setMade] = useState<{ request: string; result?: Result<Generated> }>()
  const accuracy = useAccuracy()
  const generator = useWorker<typeof generate>(startGenerator)
  const isSearching = made !== undefined && !made.result

  useEffect(() => {
    if (props.open || !isSearching) return
    generator.stop()
    setMade(undefined)
  }, [props.open, isSearching, generator])

  const numberIn = (name: Count, usual: number) => wholeNumberIn(typed[name] ?? String(usual))
  const ownSize = Math.max(board.size, SIZES.least)
  const size = numberIn('size', ownSize)
  // Counts follow the size until they are typed.
  const squares = fits(size, SIZES) ? size : ownSize
  const usual = Math.max(1, Math.round(squares / SQUARES_A_SNAKE))
  const jumps = { least: 0, most: Math.floor(squares / 2) }
  const ranges = { minutes: MINUTES, size: SIZES, snakes: jumps, ladders: jumps }
  const asked: Omit<BoardRequest, 'seed'> = {
    minutes: numberIn('minutes', rules.choose ? USUAL_MINUTES.skill : USUAL_MINUTES.luck),
    players: players ?? props.players,
    size,
    columns: size === board.size ? board.columns : undefined,
    snakes: numberIn('snakes', usual),
    ladders: numberIn('ladders', usual),
    rules,
    accuracy,
  }
  const request = JSON.stringify(asked)
  const current = made?.request === request ? made : undefined
  const generated = current?.result?.ok ? current.result.value : undefined
  const refusal = current?.result?.ok === false && current.result.error

  async function make(): Promise<void> {
    const seed = crypto.getRandomValues(new Uint32Array(1))[0]!
    if (isSearching) generator.stop()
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
    setTyped({ ...typed, size: undefined })
    setPlayers(undefined)
    setMade(undefined)
    onClose()
  }

  // A refusal stands beside the buttons, where no scrolling can hide it.
  const footer = (
    <>
      {refusal && (
        <Notice tone="error" className="w-full">
          {/* The generator's own words speak of mean rolls, which nobody here asked for. */}
          {refusal.code === 'not-found'
            ? say('generate.notFound', { minutes: asked.minutes })
            : faultText.fault(refusal)}
        </Notice>
      )}
      <Button
        tone={generated ? 'plain' : 'primary'}
        icon={Sparkles}
        disabled={!COUNTS.every((name) => fits(asked[name], ranges[name]))}
        busy={current && !current.result}
        onClick={make}
      >
        {generated ? say('generate.another') : say('generate.make')}
      </Button>
      <Button
        tone={generated ? 'primary' : 'plain'}
        disabled={!generated}
        onClick={() => take(generated!)}
      >
        {say('generate.use')}
      </Button>
    </>
  )
  const field = (name: Count, label: string) => {
    const type = (text: string | number) => setTyped({ ...typed, [name]: String(text) })
    const value = typed[name] ?? String(asked[name])
    return <NumberInput {...{ label, value, ...ranges[name] }} onType={type} onStep={type} />
  }
  return (
    <Dialog open={props.open} wide title={say('generate.title')} {...{ onClose, footer }}>
      <div className="grid items-start gap-4 short:grid-cols-[minmax(0,1fr)_11rem]! sm:grid-cols-2">
        <div className="grid grid-cols-3 gap-3">
          {field('minutes', say('generate.minutes'))}
          <Segmented
            label={say('studio.players')}
            className="col-span-2"
            value={asked.players}
            options={PLAYER_COUNTS}
            onChange={setPlayers}
          />
          {field('size', say('studio.squares'))}
          {field('snakes', say('generate.snakes'))}
          {field('ladders', say('generate.ladders'))}
          <p className="col-span-3 text-muted text-sm">
            {say('generate.about', { choices: Boolean(rules.choose) })}
          </p>
        </div>
        <div
          className={clsx(
            'flex h-52 flex-col gap-2 rounded-2xl bg-well p-3 text-center short:order-1! short:flex! short:h-44! short:p-2 max-sm:-order-1 sm:h-88',
            (!current || refusal) && 'max-sm:hidden',
          )}
        >
          {generated && (
            <div className="min-h-0 flex-1">
              <BoardView board={generated.board} fit="contain" />
            </div>
          )}
          <p role="status" className="my-auto font-bold text-muted text-sm">
            {generated
              ? say('generate.made', {
                  typical: duration(generated.rolls, generated),
                  longest: duration(generated.p99, generated),
                  players: asked.players,
                  ...assumedPlay(rules, accuracy),
                })
              : say('studio.noPreview')}
          </p>
        </div>
      </div>
    </Dialog>
  )
}
