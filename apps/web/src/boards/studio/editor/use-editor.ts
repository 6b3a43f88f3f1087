import type { BoardJson } from '@ladders/engine'
import { useCallback, useMemo, useState } from 'react'
import { studioText } from '../../../language/studio-text.ts'
import { text } from '../../../language/text.ts'
import { jumpsTouching, setEffect } from '../draft/design.ts'
import { edit } from '../draft/store.ts'
import { type Hold, pickUp, putDown } from './hold.ts'

const { say } = studioText

/** What is selected and what is in hand. Mouse, touch and keyboard all drive this. */
export interface Editor {
  /** The board as it would be if what is in hand were put down now. */
  readonly shown: BoardJson
  /** The selected square, or the one under what is in hand. */
  readonly square: number | null
  readonly hold: Hold | undefined
  /** The last thing done, for screen readers. */
  readonly said: string
  select(square: number | null): void
  /** Picks up a jump from a square, or starts one there. */
  take(square: number, hold?: Hold): void
  /** Lets go on a square, or off the board. */
  drop(square: number | null): void
  cancel(): void
  /** Removes the first jump that meets a square, or else its effect. */
  clear(square: number): void
}

export function useEditor(board: BoardJson): Editor {
  const [chosen, select] = useState<number | null>(null)
  const [held, setHeld] = useState<{ hold: Hold; board: BoardJson }>()
  const [said, announce] = useState('')
  const square = chosen !== null && chosen <= board.size ? chosen : null
  // An undo, or an edit in another tab, takes away whatever was in hand.
  const hold = held?.board === board ? held.hold : undefined
  const shown = useMemo(
    () => (hold && putDown(board, hold, square)?.board) ?? board,
    [board, hold, square],
  )

  // Panels with charts take this, and would all be redrawn whenever it changed.
  const choose = useCallback((next: number | null) => {
    select(next)
    announce('')
  }, [])

  function letGo(taken: Hold, on: number | null): void {
    const outcome = putDown(board, taken, on)
    if (outcome) edit({ board: outcome.board })
    announce(outcome?.words ?? say('canvas.unchanged'))
    setHeld(undefined)
    select(on ?? taken.origin)
  }

  return {
    shown,
    square,
    hold,
    said,
    select: choose,
    take(origin, taken = pickUp(board, origin)) {
      const jump = taken.jump && board.jumps[taken.jump.index]!
      setHeld({ hold: taken, board })
      select(origin)
      announce(
        jump
          ? say('canvas.pickedUp', { jump: text.jump(jump) })
          : say('canvas.started', { from: origin }),
      )
    },
    drop: (on) => hold && letGo(hold, on),
    cancel: () => hold && letGo(hold, hold.origin),
    clear(on) {
      if (hold || jumpsTouching(board, on).length > 0) letGo(hold ?? pickUp(board, on), null)
      else if (board.effects?.some((entry) => entry.square === on)) {
        edit({ board: setEffect(board, on) })
        announce(say('canvas.effectRemoved', { square: on }))
      }
    },
  }
}
