import { fetchPatiently } from '../../api/request.ts'

/** A4 at 300 dots an inch is about this long. */
const PNG_LONG_SIDE = 3000

/** A drawn board as an SVG file that needs nothing else: its text stays text, and its font is inside. */
export async function svgOf(drawn: SVGSVGElement): Promise<Blob> {
  const svg = drawn.cloneNode(true) as SVGSVGElement
  const { width, height } = drawn.viewBox.baseVal
  svg.setAttribute('width', String(Math.round(width)))
  svg.setAttribute('height', String(Math.round(height)))
  const style = document.createElementNS(svg.namespaceURI, 'style')
  style.textContent = await embeddedFont()
  svg.prepend(style)
  return new Blob([new XMLSerializer().serializeToString(svg)], { type: 'image/svg+xml' })
}

export async function pngOf(drawn: SVGSVGElement): Promise<Blob> {
  const image = new Image()
  image.src = await dataUrlOf(await svgOf(drawn))
  await image.decode()
  const scale = PNG_LONG_SIDE / Math.max(image.width, image.height)
  const canvas = new OffscreenCanvas(
    Math.ceil(image.width * scale),
    Math.ceil(image.height * scale),
  )
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height)
  return canvas.convertToBlob({ type: 'image/png' })
}

/** The page's rules for the board's typeface, with each file in place of its address. */
async function embeddedFont(): Promise<string> {
  const faces = [...document.styleSheets]
    .flatMap((sheet) => [...sheet.cssRules])
    .filter((rule) => rule instanceof CSSFontFaceRule && rule.cssText.includes('Fredoka'))
  const embedded = faces.map(async ({ cssText, parentStyleSheet }) => {
    const address = /url\("(.+?)"\)/.exec(cssText)![1]!
    const font = await fetchPatiently(
      new URL(address, parentStyleSheet?.href ?? location.href).href,
    )
    return cssText.replace(address, await dataUrlOf(await font.blob()))
  })
  return (await Promise.all(embedded)).join('')
}

function dataUrlOf(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader()
    reader.onload = () => resolve(reader.result as string)
    reader.onerror = () => reject(reader.error)
    reader.readAsDataURL(blob)
  })
}
