import { type ComponentProps, type PointerEvent, useRef } from 'react'
import { type Grid, pointOf, squareAt } from '../../board/geometry.ts'
import type { Editor } from './use-editor.ts'

/** A tap selects a square, or puts down what is in hand. A drag picks up and puts down. */
export function usePointer(grid: Grid, editor: Editor): ComponentProps<'svg'> {
  const press = useRef<{ id: number; square: number }>(null)
  const under = (event: PointerEvent<SVGSVGElement>) =>
    squareAt(grid, pointOf(event.currentTarget, event))

  return {
    onPointerDown(event) {
      const square = under(event)
      if (square === null || event.button !== 0 || !event.isPrimary) return
      event.currentTarget.setPointerCapture(event.pointerId)
      press.current = { id: event.pointerId, square }
      editor.select(square)
    },
    onPointerMove(event) {
      const square = under(event)
      const isPressed = press.current?.id === event.pointerId
      if (isPressed && !editor.hold && square !== press.current!.square) {
        editor.take(press.current!.square)
        editor.select(square)
      } else if (editor.hold && square !== editor.square && (isPressed || square !== null)) {
        editor.select(square)
      }
    },
    onPointerUp(event) {
      if (press.current?.id !== event.pointerId) return
      press.current = null
      editor.drop(under(event))
    },
    onPointerCancel() {
      press.current = null
      editor.cancel()
    },
    onKeyDownCapture(event) {
      if (event.key === 'Escape') press.current = null
    },
  }
}
