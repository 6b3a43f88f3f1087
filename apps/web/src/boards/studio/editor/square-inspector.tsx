import { type BoardJson, effectNames, jumpKind, MAX_TEXT_LENGTH } from '@ladders/engine'
import { Flag, Plus, Trash2, X } from 'lucide-react'
import type { ReactNode } from 'react'
import { ignoreSecondTap } from '../../../browser/second-tap.ts'
import { Button, IconButton } from '../../../design/button.tsx'
import { TextField } from '../../../design/field.tsx'
import { NumberField } from '../../../design/number-field.tsx'
import { Segmented } from '../../../design/segmented.tsx'
import { Switch } from '../../../design/switch.tsx'
import { text } from '../../../language/text.ts'
import { changeJump, jumpsTouching, removeJump, setEffect, setGoal } from '../draft/design.ts'
import { edit } from '../draft/store.ts'
import type { Editor } from './use-editor.ts'

const EFFECTS = [
  { value: 'none' as const, label: 'No effect' },
  ...effectNames.map((value) => ({ value, label: text.effectName(value) })),
]

/** All that can be set on the selected square. It needs no dragging. */
export function SquareInspector({
  board,
  editor,
}: {
  board: BoardJson
  editor: Editor
}): ReactNode {
  const square = editor.hold?.origin ?? editor.square
  if (square === null) {
    return (
      <p className="rounded-2xl border-2 border-dashed p-4 text-center text-muted">
        Choose a square to label its jump, give it an effect or make it the goal.
      </p>
    )
  }
  const effect = board.effects?.find((entry) => entry.square === square)?.effect
  const isGoal = square === (board.goal ?? board.size)
  const startsJump = board.jumps.some(({ from }) => from === square)
  const isFree = !isGoal && !startsJump

  function startJump(origin: number): void {
    editor.take(origin, { origin })
    document.querySelector<SVGSVGElement>('svg[role=application]')?.focus()
  }

  return (
    <section
      aria-label="Selected square"
      className="flex flex-col gap-3 rounded-2xl bg-sky-soft p-3"
    >
      <div className="flex items-center justify-between">
        <h2 className="text-lg">
          Square {square}
          {isGoal && ', the goal'}
        </h2>
        <IconButton icon={X} size="small" label="Deselect" onClick={() => editor.select(null)} />
      </div>
      {jumpsTouching(board, square).map((index) => (
        <JumpFields key={index} {...{ board, index, square }} onMove={editor.select} />
      ))}
      {(isFree || effect) && (
        <Segmented
          label="Effect"
          hideLabel
          value={effect ?? 'none'}
          options={EFFECTS}
          onChange={(next) =>
            edit({ board: setEffect(board, square, next === 'none' ? undefined : next) })
          }
        />
      )}
      {isFree && (
        <div className="flex flex-wrap gap-2">
          <Button size="small" icon={Plus} onClick={() => startJump(square)}>
            Start a jump here
          </Button>
          <Button size="small" icon={Flag} onClick={() => edit({ board: setGoal(board, square) })}>
            Make it the goal
          </Button>
        </div>
      )}
    </section>
  )
}

interface JumpFieldsProps {
  board: BoardJson
  index: number
  square: number
  /** The selection follows the end that it is on. */
  onMove: (square: number) => void
}

function JumpFields({ board, index, square, onMove }: JumpFieldsProps): ReactNode {
  const jump = board.jumps[index]!
  const endField = (end: 'from' | 'to', label: string) => (
    <NumberField
      label={label}
      value={jump[end]}
      least={1}
      most={board.size}
      className="flex-1"
      onChange={(next) => {
        edit({ board: changeJump(board, index, { [end]: next }) })
        if (jump[end] === square) onMove(next)
      }}
    />
  )
  return (
    <fieldset aria-label={text.jump(jump)} className="flex min-w-0 flex-col gap-1">
      <div className="flex items-start gap-2">
        {endField('from', 'From')}
        {endField('to', 'To')}
        <TextField
          label="Label"
          className="flex-[2.4]"
          error={
            (jump.label ?? '').length > MAX_TEXT_LENGTH && `Up to ${MAX_TEXT_LENGTH} characters`
          }
          value={jump.label ?? ''}
          onChange={({ target }) =>
            edit(
              { board: changeJump(board, index, { label: target.value || undefined }) },
              `label ${index}`,
            )
          }
        />
      </div>
      <div className="flex items-center justify-between gap-3">
        <Switch
          label="Portal"
          checked={jump.look === 'portal'}
          onChange={(on) =>
            edit({ board: changeJump(board, index, { look: on ? 'portal' : undefined }) })
          }
        />
        <Button
          size="small"
          icon={Trash2}
          onClick={() => {
            ignoreSecondTap()
            edit({ board: removeJump(board, index) })
          }}
        >
          Remove {jumpKind(jump)}
        </Button>
      </div>
    </fieldset>
  )
}
