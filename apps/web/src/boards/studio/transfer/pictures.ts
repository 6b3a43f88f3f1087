import { boardSvg, type ThemeName } from '@ladders/board'
import type { BoardJson } from '@ladders/engine'
import { fontOfScript } from '../../../language/script-font.ts'

/** A4 at 300 dots an inch is about this long. */
const PNG_LONG_SIDE = 3000

async function markupOf(board: BoardJson, theme: ThemeName): Promise<string> {
  return boardSvg(board, { theme, otherFont: await fontOfScript() })
}

export async function svgOf(board: BoardJson, theme: ThemeName): Promise<Blob> {
  return new Blob([await markupOf(board, theme)], { type: 'image/svg+xml' })
}

export async function pngOf(board: BoardJson, theme: ThemeName): Promise<Blob> {
  const image = new Image()
  image.src = `data:image/svg+xml,${encodeURIComponent(await markupOf(board, theme))}`
  await image.decode()
  const scale = PNG_LONG_SIDE / Math.max(image.width, image.height)
  const canvas = new OffscreenCanvas(
    Math.ceil(image.width * scale),
    Math.ceil(image.height * scale),
  )
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height)
  return canvas.convertToBlob({ type: 'image/png' })
}
