import { between, distance, type Point } from '@ladders/board'
import { type RefObject, useCallback, useEffect, useRef, useState } from 'react'
import { flushSync } from 'react-dom'

/** The scale of a scrolling frame's one child. The browser does the panning. */
export interface Zoom {
  readonly frame: RefObject<HTMLElement | null>
  /** From 1 to `most`. */
  readonly scale: number
  /** Keeps the middle of the frame still. */
  zoomBy(factor: number): void
  /** Whether a finger or a mouse button is down in the frame. */
  readonly isPressed: RefObject<boolean>
}

/** A wheel's notch is about 100 pixels, and a pinch on a touchpad sends a few at a time. */
const MOST_WHEEL_PIXELS = 30

export function useZoom(most: number): Zoom {
  const frame = useRef<HTMLElement>(null)
  const isPressed = useRef(false)
  const [scale, setScale] = useState(1)

  /** What lay at `from` on the screen comes to lie at `to`. */
  const zoomBy = useCallback(
    (factor: number, from = middleOf(frame.current!), to = from) => {
      const content = frame.current!.firstElementChild!
      const before = content.getBoundingClientRect()
      flushSync(() => setScale((now) => within(Math.min(now, most) * factor, most)))
      const after = content.getBoundingClientRect()
      const growth = after.width / before.width
      frame.current!.scrollBy(
        after.x + (from.x - before.x) * growth - to.x,
        after.y + (from.y - before.y) * growth - to.y,
      )
    },
    [most],
  )

  useEffect(() => {
    const element = frame.current!
    const listening = new AbortController()
    // React's own wheel and touch listeners are passive, so cannot stop the page from zooming.
    const options = { signal: listening.signal, passive: false, capture: true }
    let pinch: { middle: Point; span: number } | undefined

    function onTouch(event: TouchEvent): void {
      const [one, other] = [...event.touches].map(placeOf)
      const last = pinch
      pinch = one && other && { middle: between(one, other, 0.5), span: distance(one, other) || 1 }
      if (!pinch) return
      if (event.cancelable) event.preventDefault()
      if (last && event.type === 'touchmove') {
        zoomBy(pinch.span / last.span, last.middle, pinch.middle)
      }
    }

    function onWheel(event: WheelEvent): void {
      if (!event.ctrlKey && !event.metaKey) return
      event.preventDefault()
      const pixels = Math.max(-MOST_WHEEL_PIXELS, Math.min(event.deltaY, MOST_WHEEL_PIXELS))
      zoomBy(Math.exp(-pixels / 100), placeOf(event))
    }

    function onPointer({ type }: Event): void {
      isPressed.current = type === 'pointerdown'
    }

    for (const type of ['touchstart', 'touchmove', 'touchend'] as const) {
      element.addEventListener(type, onTouch, options)
    }
    element.addEventListener('wheel', onWheel, options)
    element.addEventListener('pointerdown', onPointer, options)
    addEventListener('pointerup', onPointer, options)
    addEventListener('pointercancel', onPointer, options)
    return () => listening.abort()
  }, [zoomBy])

  return { frame, scale: Math.min(scale, most), zoomBy, isPressed }
}

/** A scale that rounding has left a hair above 1 is 1. */
function within(scale: number, most: number): number {
  return scale < 1.001 ? 1 : Math.min(scale, most)
}

function placeOf({ clientX, clientY }: Touch | WheelEvent): Point {
  return { x: clientX, y: clientY }
}

function middleOf(element: Element): Point {
  const { x, y, width, height } = element.getBoundingClientRect()
  return { x: x + width / 2, y: y + height / 2 }
}
