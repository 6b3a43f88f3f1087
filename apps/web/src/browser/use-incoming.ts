import { useEffect } from 'react'
import { belongsElsewhere } from './focus.ts'

/** A board or questions on the way in: text that was typed or pasted, or a file. */
export type Incoming = string | File

/** Hears of a file dropped, or anything pasted, anywhere on the page. `isOpen` is of a dialog for them. */
export function useIncoming(onIncoming: (incoming: Incoming) => void, isOpen: boolean): void {
  useEffect(() => {
    const listening = new AbortController()
    const { signal } = listening
    const isFile = ({ dataTransfer }: DragEvent) => dataTransfer?.types.includes('Files')
    addEventListener('dragover', (event) => isFile(event) && event.preventDefault(), { signal })
    addEventListener(
      'drop',
      (event) => {
        const file = event.dataTransfer?.files[0]
        if (!file) return
        event.preventDefault()
        onIncoming(file)
      },
      { signal },
    )
    addEventListener(
      'paste',
      (event) => {
        // Spreadsheets copy a picture of the cells along with their text.
        const pasted = event.clipboardData?.getData('text/plain') || event.clipboardData?.files[0]
        const isTyping = typeof pasted === 'string' && event.target instanceof HTMLTextAreaElement
        if (!pasted || (isOpen ? isTyping : belongsElsewhere(event))) return
        event.preventDefault()
        onIncoming(pasted)
      },
      { signal },
    )
    return () => listening.abort()
  }, [onIncoming, isOpen])
}
