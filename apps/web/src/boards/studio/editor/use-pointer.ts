import { type Grid, squareAt } from '@ladders/board'
import { pointOf } from '@ladders/board/react'
import { type ComponentProps, type PointerEvent, useEffect, useEffectEvent, useRef } from 'react'
import { flushSync } from 'react-dom'
import type { Editor } from './use-editor.ts'

interface Place {
  readonly clientX: number
  readonly clientY: number
}

interface Press {
  readonly id: number
  readonly svg: SVGSVGElement
  readonly square: number
  /** What a pinch leaves as it was, though its first finger began a press. */
  readonly before: Pick<Editor, 'square' | 'hold'>
  place: Place
}

/** A drag within this many pixels of an enlarged board's frame scrolls it, faster the further out. */
const EDGE = 20
const MOST_SCROLL_A_FRAME = 10

/** A tap selects a square, or puts down what is in hand. A drag picks up and puts down. */
export function usePointer(grid: Grid, editor: Editor): ComponentProps<'svg'> {
  const press = useRef<Press>(null)
  const under = (svg: SVGSVGElement, place: Place) =>
    squareAt(grid, pointOf(svg, withinFrame(svg, place, 0)))

  const scrollAtEdge = useEffectEvent(() => {
    if (!press.current) return
    const { svg, place } = press.current
    const inside = withinFrame(svg, place, EDGE)
    const speed = (beyond: number) =>
      Math.sign(beyond) * Math.min(Math.abs(beyond) / 3, MOST_SCROLL_A_FRAME)
    frameOf(svg)?.scrollBy(
      speed(place.clientX - inside.clientX),
      speed(place.clientY - inside.clientY),
    )
    const square = under(svg, place)
    if (square !== editor.square) editor.select(square)
  })
  useEffect(() => {
    if (!editor.hold) return
    let request = requestAnimationFrame(function again() {
      scrollAtEdge()
      request = requestAnimationFrame(again)
    })
    return () => cancelAnimationFrame(request)
  }, [editor.hold])

  function abandon(): void {
    const before = press.current?.before
    press.current = null
    if (!before) return
    if (!before.hold) editor.cancel()
    editor.select(before.square)
  }

  return {
    onPointerDown(event) {
      if (!event.isPrimary) return abandon()
      const svg = event.currentTarget
      const square = under(svg, event)
      if (square === null || event.button !== 0) return
      svg.setPointerCapture(event.pointerId)
      press.current = { id: event.pointerId, svg, square, before: editor, place: event }
      editor.select(square)
    },
    onPointerMove(event) {
      const square = under(event.currentTarget, event)
      const pressed = press.current?.id === event.pointerId ? press.current : null
      if (pressed) pressed.place = event
      if (pressed && !editor.hold && square !== pressed.square) {
        // React renders a move late, and a quick flick would let go before anything was in hand.
        flushSync(() => {
          editor.take(pressed.square)
          editor.select(square)
        })
      } else if (editor.hold && square !== editor.square) {
        if (pressed || (square !== null && isHover(event))) editor.select(square)
      }
    },
    onPointerUp(event) {
      if (press.current?.id !== event.pointerId) return
      press.current = null
      editor.drop(under(event.currentTarget, event))
    },
    onPointerCancel: abandon,
    onKeyDownCapture(event) {
      if (event.key === 'Escape') press.current = null
    },
  }
}

function isHover({ buttons }: PointerEvent): boolean {
  return buttons === 0
}

/** The frame that cuts off an enlarged board. */
function frameOf(svg: SVGSVGElement): Element | null {
  return svg.closest('[data-zoomed]')
}

/** The nearest place that is `inset` pixels inside the frame, so that no hidden square is chosen. */
function withinFrame(svg: SVGSVGElement, place: Place, inset: number): Place {
  const frame = frameOf(svg)
  if (!frame) return place
  const { x, y } = frame.getBoundingClientRect()
  const clamp = (value: number, start: number, length: number) =>
    Math.max(start + inset, Math.min(value, start + length - inset))
  return {
    clientX: clamp(place.clientX, x, frame.clientWidth),
    clientY: clamp(place.clientY, y, frame.clientHeight),
  }
}
