import { readdirSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { createCanvas, GlobalFonts, type SKRSContext2D } from '@napi-rs/canvas'
import type { DrawnBoard } from '../drawing.ts'
import { lettersIn } from '../font.ts'
import { drawPicture, type PictureOptions } from '../picture.ts'
import { paint } from './paint.ts'

export interface PngOptions extends PictureOptions {
  /** In pixels. By default a square is 200 wide, or less if a side would pass 4,000. */
  readonly width?: number | undefined
}

export interface Png {
  readonly bytes: Uint8Array
  readonly width: number
  readonly height: number
  /** Letters that no font here has. They are drawn as boxes. */
  readonly missingLetters: readonly string[]
}

/** A pixel takes 4 bytes while it is drawn. */
const MOST_PIXELS = 100_000_000
/** Past this, few programs open a picture. */
const LONGEST_SIDE = 32_000
const USUAL_LONG_SIDE = 4000
const USUAL_SCALE = 2
/** A board of one long row would otherwise shrink until nothing could be read. */
const LEAST_USUAL_SCALE = 0.3

/** The picture of `boardSvg` as a PNG file, in Node. `auto` is drawn as `light`. */
export async function boardPng(board: DrawnBoard, options: PngOptions = {}): Promise<Png> {
  const theme = options.theme === 'auto' ? 'light' : options.theme
  const { svg, box } = drawPicture(board, { ...options, theme })
  const width = widthFor(box, options.width)
  const scale = width / box.width
  const height = Math.round(box.height * scale)
  const canvas = createCanvas(width, height)
  const context = canvas.getContext('2d')
  const fonts = loadFonts()
  const missingLetters = findMissing(context, lettersIn(svg), fonts)
  context.scale(scale, scale)
  context.translate(-box.x, -box.y)
  paint(context, svg, fonts)
  return { bytes: await canvas.encode('png'), width, height, missingLetters }
}

function widthFor(box: { width: number; height: number }, asked: number | undefined): number {
  const long = Math.max(box.width, box.height)
  const most = Math.min(LONGEST_SIDE / long, Math.sqrt(MOST_PIXELS / (box.width * box.height)))
  const usual = Math.max(Math.min(USUAL_SCALE, USUAL_LONG_SIDE / long), LEAST_USUAL_SCALE)
  const widest = Math.floor(box.width * most)
  const narrowest = Math.ceil(box.width / box.height)
  const width = asked ?? Math.min(Math.round(box.width * usual), widest)
  if (Number.isInteger(width) && width >= narrowest && width <= widest) return width
  throw new RangeError(
    `This picture's width must be a whole number from ${narrowest} to ${widest}, not ${width}.`,
  )
}

let families: string | undefined

/** As a CSS list, with Fredoka first. The machine's own fonts serve only letters that these lack. */
function loadFonts(): string {
  const folder = new URL('../../dist/fonts/', import.meta.url)
  families ??= readdirSync(folder)
    .filter((file) => file.endsWith('.woff2'))
    .sort()
    .map((file, index) => {
      GlobalFonts.registerFromPath(fileURLToPath(new URL(file, folder)), `Ladders${index}`)
      return `Ladders${index}`
    })
    .join(',')
  return families
}

/** Unassigned, so no font has it. */
const NO_LETTER = '\u{40000}'

/** A canvas does not say what it lacks, but such a letter measures just as the box does. */
function findMissing(context: SKRSContext2D, text: string, fonts: string): string[] {
  context.font = `600 1000px ${fonts}`
  const measure = (letter: string) => {
    const { width, actualBoundingBoxAscent, actualBoundingBoxRight } = context.measureText(letter)
    return `${width} ${actualBoundingBoxAscent} ${actualBoundingBoxRight}`
  }
  const box = measure(NO_LETTER)
  return [...new Set(text.match(/[\p{L}\p{N}\p{P}\p{S}]/gu))].filter(
    (each) => measure(each) === box,
  )
}
