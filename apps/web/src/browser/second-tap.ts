/** A second press this soon, and this near, is part of the same gesture. */
export const DOUBLE_TAP_MS = 400
const DOUBLE_TAP_PX = 24

let last: { readonly click: MouseEvent; spent?: boolean } | undefined

/**
 * Spends the latest tap: if it turns out to be the first of a double tap, the second presses
 * nothing, whatever has moved under the finger by then. Gives a function that undoes this.
 */
export function ignoreSecondTap(): () => void {
  const tap = last
  if (!tap) return () => undefined
  tap.spent = true
  return () => {
    tap.spent = false
  }
}

/** Watches the page's taps until `signal` is aborted. */
export function watchTaps(signal: AbortSignal): void {
  const options = { capture: true, signal }
  // A dialog closes as soon as a finger comes down outside it.
  for (const type of ['pointerdown', 'mousedown', 'click'] as const) {
    addEventListener(type, onPress, options)
  }
  addEventListener('keydown', onKey, options)
}

function onPress(event: MouseEvent): void {
  if (!event.isTrusted) return
  if (last?.spent && repeats(last.click, event)) {
    event.preventDefault()
    event.stopImmediatePropagation()
  } else if (event.type === 'click') last = { click: event }
}

function onKey({ key }: KeyboardEvent): void {
  if (key !== 'Enter' && key !== ' ') last = undefined
}

function repeats(first: MouseEvent, next: MouseEvent): boolean {
  if (next.timeStamp - first.timeStamp > DOUBLE_TAP_MS) return false
  // A click made by a key has no place.
  if (first.detail === 0) return next.target === first.target
  return Math.hypot(next.clientX - first.clientX, next.clientY - first.clientY) < DOUBLE_TAP_PX
}
