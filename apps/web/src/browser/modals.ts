import { useSyncExternalStore } from 'react'

const CHANGE_EVENT = 'ladders:modals'

/** The topmost comes last. */
let open: readonly HTMLDialogElement[] = []

/** Shows a dialog over all else, and holds the page still, until the returned function is called. */
export function showModal(dialog: HTMLDialogElement): () => void {
  setOpen([...open, dialog])
  // A browser closes it at a second Escape, even if the page refused both.
  const show = () => dialog.open || dialog.showModal()
  dialog.addEventListener('close', show)
  show()
  return () => {
    dialog.removeEventListener('close', show)
    dialog.close()
    setOpen(open.filter((other) => other !== dialog))
  }
}

/** While there is one, nothing outside it can be pressed or is read out. */
export function useTopModal(): HTMLDialogElement | undefined {
  return useSyncExternalStore(
    subscribe,
    () => open.at(-1),
    () => undefined,
  )
}

function subscribe(listener: () => void): () => void {
  addEventListener(CHANGE_EVENT, listener)
  return () => removeEventListener(CHANGE_EVENT, listener)
}

function setOpen(next: typeof open): void {
  const page = document.documentElement
  if (next.length === 0) page.style.overflow = page.style.scrollbarGutter = ''
  else if (open.length === 0) {
    // Nothing may shift sideways when a scrollbar goes.
    if (page.clientWidth < innerWidth) page.style.scrollbarGutter = 'stable'
    page.style.overflow = 'hidden'
  }
  open = next
  dispatchEvent(new Event(CHANGE_EVENT))
}
