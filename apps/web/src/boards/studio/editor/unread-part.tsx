import type { Jump } from '@ladders/engine'
import { isolate } from '@ladders/text'
import { type FormEvent, type ReactNode, useState } from 'react'
import { ignoreSecondTap } from '../../../browser/second-tap.ts'
import { Button } from '../../../design/button.tsx'
import { TextField } from '../../../design/field.tsx'
import { wholeNumberIn } from '../../../design/number-field.tsx'
import { faultText } from '../../../language/fault-text.ts'
import { studioText } from '../../../language/studio-text.ts'
import { text } from '../../../language/text.ts'
import { addJump } from '../draft/design.ts'
import type { Draft } from '../draft/history.ts'
import { edit } from '../draft/store.ts'
import type { Unread } from '../draft/unread.ts'

const { say, rich } = studioText

/** A part of an imported file that is not on the board, with the ways to put it there or leave it out. */
export function UnreadPart({ part, draft }: { part: Unread; draft: Draft }): ReactNode {
  const { text: written, jump } = part
  const { from, to } = jump ?? {}

  function settle(mended?: Jump): void {
    ignoreSecondTap()
    const unread = draft.unread?.filter((other) => other !== part)
    edit({ unread, board: mended ? addJump(draft.board, mended) : draft.board })
  }

  const leaveOut = (
    <Button size="small" onClick={() => settle()}>
      {say('unread.leave')}
    </Button>
  )
  const ways =
    from !== undefined && to !== undefined
      ? [
          { ...jump, from: to, to: from },
          { ...jump, from, to },
        ]
      : []
  return (
    <>
      <p className="break-words font-semibold leading-snug">{faultText.faultOnLine(part)}</p>
      {written && (
        <p className="text-sm">
          {rich('unread.written', {
            written: isolate(written),
            quote: (words) => <b className="break-words">{words}</b>,
          })}
        </p>
      )}
      {jump && ways.length === 0 ? (
        <EndsForm jump={jump} size={draft.board.size} onAdd={settle}>
          {leaveOut}
        </EndsForm>
      ) : (
        <div className="flex flex-wrap gap-2">
          {ways.map((way) => (
            <Button key={way.from} size="small" onClick={() => settle(way)}>
              {text.jump({ ...way, label: undefined })}
            </Button>
          ))}
          {leaveOut}
        </div>
      )}
    </>
  )
}

interface EndsFormProps {
  jump: Partial<Jump>
  size: number
  onAdd: (jump: Jump) => void
  children: ReactNode
}

function EndsForm({ jump, size, onAdd, children }: EndsFormProps): ReactNode {
  const [typed, setTyped] = useState({ from: `${jump.from ?? ''}`, to: `${jump.to ?? ''}` })
  const [isTried, setIsTried] = useState(false)
  const ends = { from: wholeNumberIn(typed.from), to: wholeNumberIn(typed.to) }
  const fits = (square: number) => square >= 1 && square <= size

  function add(event: FormEvent): void {
    event.preventDefault()
    if (fits(ends.from) && fits(ends.to)) onAdd({ ...jump, ...ends })
    else setIsTried(true)
  }

  const field = (end: 'from' | 'to', label: string) => (
    <TextField
      label={label}
      inputMode="numeric"
      autoComplete="off"
      className="w-20"
      value={typed[end]}
      error={isTried && !fits(ends[end]) && say('unread.range', { size })}
      onChange={({ target }) => setTyped({ ...typed, [end]: target.value })}
    />
  )
  return (
    <form onSubmit={add} className="flex flex-wrap items-start gap-x-2">
      {field('from', say('jump.from'))}
      {field('to', say('jump.to'))}
      <div className="mt-2 flex gap-2 max-sm:w-full sm:mt-7">
        <Button type="submit" size="small">
          {say('unread.add')}
        </Button>
        {children}
      </div>
    </form>
  )
}
