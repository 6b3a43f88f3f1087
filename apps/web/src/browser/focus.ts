/** Moves the focus to what the player needs next, unless they are busy in a dialog. */
export function takeFocus(element: HTMLElement): void {
  if (!document.activeElement?.closest('dialog')) element.focus()
}
