/** The font that `scripts.css` gives the page's script of writing, if any, as WOFF2 in Base64. */
export async function fontOfScript(): Promise<string | undefined> {
  const families = getComputedStyle(document.body).getPropertyValue('--ladders-other-fonts')
  const face = [...document.styleSheets]
    .flatMap((sheet) => [...sheet.cssRules])
    .filter((rule) => rule instanceof CSSFontFaceRule)
    .find(({ style }) => families.includes(style.getPropertyValue('font-family').replace(/"/g, '')))
  const address = face?.style.getPropertyValue('src').match(/url\("?([^")]+)/)?.[1]
  // Without it a picture still has its words, in the reader's own font.
  const reply = address ? await fetch(address).catch(() => undefined) : undefined
  if (!reply?.ok) return undefined
  const bytes = new Uint8Array(await reply.arrayBuffer())
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))
}
