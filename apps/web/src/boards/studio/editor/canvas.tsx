import { gridOf } from '@ladders/board'
import { BoardView } from '@ladders/board/react'
import type { HouseRules } from '@ladders/engine'
import { clsx } from 'clsx'
import { type ReactNode, useId, useMemo, useState } from 'react'
import { Segmented } from '../../../design/segmented.tsx'
import { BoardZoom } from '../../../design/zoom/zoom.tsx'
import { direction } from '../../../language/formats.ts'
import { studioText } from '../../../language/studio-text.ts'
import { text } from '../../../language/text.ts'
import { BestMoveMarks, bestMoveWords, RollPicker } from '../choices/best-moves.tsx'
import { useBestMoves, usePickedRoll } from '../choices/use-best-moves.ts'
import { jumpsTouching } from '../draft/design.ts'
import type { Figures } from '../figures/figures.ts'
import { HeatKey, Route, routeWords } from '../figures/overlays.tsx'
import type { Fault } from './faults.ts'
import { pressKey } from './keys.ts'
import { FaultCaptions, FaultRings, Selection } from './marks.tsx'
import type { Editor } from './use-editor.ts'
import { usePointer } from './use-pointer.ts'

const { say } = studioText

const VIEWS = [
  { value: 'plain', label: say('canvas.plain') },
  { value: 'heat', label: say('canvas.heat') },
  { value: 'route', label: say('canvas.route') },
  { value: 'best', label: say('canvas.best') },
] as const

interface CanvasProps {
  editor: Editor
  rules: HouseRules
  /** Whether the board itself has no faults. */
  isValid: boolean
  faults: readonly Fault[]
  /** Left out while it describes some other board. */
  figures: Figures | undefined
  /** Stands beside the choice of view. */
  tools: ReactNode
}

/** The board under the designer's hand. */
export function Canvas({ editor, rules, isValid, faults, figures, tools }: CanvasProps): ReactNode {
  const [wanted, setView] = useState<(typeof VIEWS)[number]['value']>('plain')
  const views = VIEWS.filter(({ value }) => value !== 'best' || rules.choose)
  const view = views.some(({ value }) => value === wanted) ? wanted : 'plain'
  const isBest = view === 'best'
  const roll = usePickedRoll(rules.dice)
  const best = useBestMoves({ board: editor.shown, rules }, roll.faces, {
    isShown: isBest,
    isValid,
  })
  const { size, columns } = editor.shown
  const grid = useMemo(() => gridOf({ size, columns }), [size, columns])
  const pointer = usePointer(grid, editor)
  const keysId = useId()
  const caption = (
    <p className="min-h-21 grow text-pretty pt-1 text-muted text-sm sm:min-h-11">
      {editor.hold || view === 'plain' ? hintFor(editor) : null}
      {!editor.hold && view === 'plain' && (
        <span className="not-pointer-coarse:hidden"> {say('canvas.pinch')}</span>
      )}
      {!editor.hold && view === 'heat' && <HeatKey figures={figures} square={editor.square} />}
      {!editor.hold && view === 'route' && routeWords(figures?.route)}
      {!editor.hold && isBest && bestMoveWords(best, editor.square ?? 0)}
    </p>
  )
  return (
    <div className="flex flex-col gap-2">
      <div className="flex items-center justify-between gap-1">
        <Segmented
          label={say('canvas.show')}
          hideLabel
          value={view}
          onChange={setView}
          options={views}
          className={clsx(rules.choose && 'max-sm:[&_label]:px-1')}
        />
        <div className="flex">{tools}</div>
      </div>
      {isBest && <RollPicker roll={roll} />}
      <BoardZoom
        board={editor.shown}
        follow={editor.square}
        caption={caption}
        className={clsx(
          'aspect-(--shape) min-h-32 w-full short:max-h-[calc(100dvh-5rem)]',
          isBest ? 'max-h-[max(22rem,100dvh-20rem)]' : 'max-h-[max(22rem,100dvh-16.5rem)]',
        )}
      >
        <BoardView
          board={editor.shown}
          heat={view === 'heat' ? figures?.heat : undefined}
          svgProps={{
            ...pointer,
            role: 'application',
            tabIndex: 0,
            'aria-label': say('canvas.label', { board: text.boardSummary(editor.shown) }),
            'aria-describedby': keysId,
            className: `touch-none rounded-xl not-focus-visible:outline-none ${editor.hold ? 'cursor-grabbing' : 'cursor-crosshair'}`,
            onKeyDown: (event) => pressKey(grid, editor, event),
            onFocus: ({ currentTarget }) => {
              if (editor.square === null && currentTarget.matches(':focus-visible'))
                editor.select(1)
            },
          }}
        >
          <g aria-hidden>
            {view === 'route' && figures?.route && <Route grid={grid} route={figures.route} />}
            {isBest && best.moves && (
              <BestMoveMarks
                grid={grid}
                moves={best.moves}
                square={editor.hold ? null : editor.square}
              />
            )}
            <FaultRings grid={grid} faults={faults} />
            <Selection grid={grid} editor={editor} />
          </g>
        </BoardView>
        <FaultCaptions grid={grid} faults={faults} />
        {editor.shown.jumps.length === 0 && editor.square === null && (
          <p
            dir={direction}
            className="card pointer-events-none absolute top-[45%] left-1/2 w-56 -translate-1/2 p-4 text-center font-bold leading-snug"
          >
            {say('canvas.empty')}
          </p>
        )}
      </BoardZoom>
      <p id={keysId} className="sr-only">
        {say('canvas.keys')}
      </p>
      <p role="status" className="sr-only">
        {editor.said} {squareWords(editor, faults)}
        {isBest && !editor.hold && ` ${bestMoveWords(best, editor.square ?? 0)}`}
      </p>
      {/* The start is no square, so the arrow keys cannot choose it. */}
      {isBest && best.moves && editor.square !== null && (
        <p className="sr-only">{bestMoveWords(best, 0)}</p>
      )}
    </div>
  )
}

function hintFor({ hold, square }: Editor): string {
  if (!hold) return say('canvas.drag')
  if (!hold.jump) return say('canvas.chooseEnd', { from: hold.origin })
  return square === null ? say('canvas.letGo') : say('canvas.chooseNew')
}

function squareWords({ shown, square }: Editor, faults: readonly Fault[]): string {
  if (square === null) return ''
  const parts = [
    say('square.title', { square }),
    ...(square === (shown.goal ?? shown.size) ? [say('canvas.goal')] : []),
    ...jumpsTouching(shown, square).map((index) => text.jump(shown.jumps[index]!)),
    ...(shown.effects ?? []).flatMap((on) =>
      on.square === square ? text.effectName(on.effect) : [],
    ),
    ...faults.flatMap(({ squares, caption }) =>
      squares.includes(square) ? say('canvas.fault', { caption }) : [],
    ),
  ]
  return parts.map((item) => text.say('board.item', { item })).join(' ')
}
