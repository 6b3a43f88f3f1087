import { type BoardJson, effectNames, jumpKind, MAX_TEXT_LENGTH } from '@ladders/engine'
import { Flag, Plus, Trash2, X } from 'lucide-react'
import type { ReactNode } from 'react'
import { ignoreSecondTap } from '../../../browser/second-tap.ts'
import { Button, IconButton } from '../../../design/button.tsx'
import { TextField } from '../../../design/field.tsx'
import { NumberField } from '../../../design/number-field.tsx'
import { Segmented } from '../../../design/segmented.tsx'
import { Switch } from '../../../design/switch.tsx'
import { studioText } from '../../../language/studio-text.ts'
import { text } from '../../../language/text.ts'
import { changeJump, jumpsTouching, removeJump, setEffect, setGoal } from '../draft/design.ts'
import { edit } from '../draft/store.ts'
import type { Editor } from './use-editor.ts'

const { say } = studioText

const EFFECTS = [
  { value: 'none' as const, label: say('square.noEffect') },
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
        {say('square.none')}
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
      aria-label={say('square.selected')}
      className="flex flex-col gap-3 rounded-2xl bg-sky-soft p-3"
    >
      <div className="flex items-center justify-between">
        <h2 className="text-lg">{say(isGoal ? 'square.goalTitle' : 'square.title', { square })}</h2>
        <IconButton
          icon={X}
          size="small"
          label={say('square.deselect')}
          onClick={() => editor.select(null)}
        />
      </div>
      {jumpsTouching(board, square).map((index) => (
        <JumpFields key={index} {...{ board, index, square }} onMove={editor.select} />
      ))}
      {(isFree || effect) && (
        <Segmented
          label={say('square.effect')}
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
            {say('square.startJump')}
          </Button>
          <Button size="small" icon={Flag} onClick={() => edit({ board: setGoal(board, square) })}>
            {say('square.makeGoal')}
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
        {endField('from', say('jump.from'))}
        {endField('to', say('jump.to'))}
        <TextField
          label={say('jump.label')}
          className="flex-[2.4]"
          error={
            (jump.label ?? '').length > MAX_TEXT_LENGTH &&
            say('jump.longLabel', { most: MAX_TEXT_LENGTH })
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
          label={say('jump.portal')}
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
          {say('jump.remove', { kind: jumpKind(jump) })}
        </Button>
      </div>
    </fieldset>
  )
}
