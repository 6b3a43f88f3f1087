/** Moves the focus to what the player needs next, unless they are busy in a dialog. */
export function takeFocus(element: HTMLElement): void {
  if (!document.activeElement?.closest('dialog')) element.focus()
}

/** Whether a field, or a dialog other than the one around `own`, has a use for a key press or a paste. */
export function belongsElsewhere({ target }: Event, own?: Element | null): boolean {
  if (!(target instanceof Element)) return false
  const taker = target.closest('input:not([type=radio], [type=checkbox]), textarea, dialog')
  return taker !== null && taker !== own?.closest('dialog')
}
