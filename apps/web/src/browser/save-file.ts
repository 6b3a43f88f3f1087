/** Hands a file to the browser's downloads. */
export function saveFile(name: string, content: Blob): void {
  const href = URL.createObjectURL(content)
  Object.assign(document.createElement('a'), { href, download: name }).click()
  // Safari reads the address after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000)
}

/** The words of a title, as a name that any file system takes. */
export function fileName(title: string | undefined, untitled: string, ending: string): string {
  const words = title?.match(/[\p{L}\p{M}\p{N}]+/gu)
  return `${words?.join('-').slice(0, 60) ?? untitled}.${ending}`.toLowerCase()
}
