import { useEffect, useEffectEvent } from 'react'

/** A board or questions on the way in: text that was typed or pasted, or a file. */
export type Incoming = string | File

/** Hears of a file dropped anywhere on the page, and of each paste that `takesPaste` claims. */
export function useIncoming(
  onIncoming: (incoming: Incoming) => void,
  takesPaste: (event: Event, pasted: Incoming) => boolean,
): void {
  const onDrop = useEffectEvent((event: DragEvent) => {
    const file = event.dataTransfer?.files[0]
    if (!file) return
    event.preventDefault()
    onIncoming(file)
  })
  const onPaste = useEffectEvent((event: ClipboardEvent) => {
    // Spreadsheets copy a picture of the cells along with their text.
    const pasted = event.clipboardData?.getData('text/plain') || event.clipboardData?.files[0]
    if (!pasted || !takesPaste(event, pasted)) return
    event.preventDefault()
    onIncoming(pasted)
  })
  useEffect(() => {
    const listening = new AbortController()
    const { signal } = listening
    const isFile = ({ dataTransfer }: DragEvent) => dataTransfer?.types.includes('Files')
    addEventListener('dragover', (event) => isFile(event) && event.preventDefault(), { signal })
    addEventListener('drop', onDrop, { signal })
    addEventListener('paste', onPaste, { signal })
    return () => listening.abort()
  }, [])
}
