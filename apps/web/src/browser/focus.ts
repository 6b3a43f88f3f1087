/** Moves the focus to what the player needs next, unless they are busy in a dialog. */
export function takeFocus(element: HTMLElement): void {
  if (!document.activeElement?.closest('dialog')) element.focus()
}

/** Whether a field or a dialog has its own use for a key press or a paste. */
export function belongsElsewhere({ target }: Event): boolean {
  return (
    target instanceof Element &&
    target.closest('input:not([type=radio]), textarea, dialog') !== null
  )
}
