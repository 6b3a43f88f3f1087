import { boardSvg, type PictureOptions, type ThemeName } from '@ladders/board'
import { unwrap } from '@ladders/engine'
import { namesOf } from '../arguments.ts'
import { type Output, type OutputFlags, save } from '../output.ts'
import { loadSetting, type Setting, type SettingFlags } from '../setting.ts'
import { note, plain, print } from '../terminal.ts'

interface Flags extends SettingFlags, OutputFlags {
  readonly out: Output<'svg' | 'png'>
  readonly theme: ThemeName
  readonly tokens?: number[]
  readonly players?: string[]
  readonly heat?: boolean
  /** `false` with `--no-title`. */
  readonly title?: string | false
  readonly width?: number
}

const MOST_LETTERS_NAMED = 20

export async function draw(source: string, flags: Flags): Promise<void> {
  const names = flags.players && namesOf(flags.players)
  const { out, theme, tokens = names?.map(() => 0) } = flags
  if (names && names.length !== tokens?.length) {
    throw new Error('Give --players one name for each square in --tokens.')
  }
  if (flags.width !== undefined && out.format !== 'png') {
    throw new Error('--width is for a PNG. An SVG can be shown at any size.')
  }
  const setting = await loadSetting(source, flags)
  const { board } = setting
  const title = flags.title === false ? undefined : (flags.title ?? board.name)
  const heat = flags.heat ? await findHeat(setting) : undefined
  const options: PictureOptions = { theme, tokens, names, title, heat }

  if (out.format === 'svg') {
    await save(out, boardSvg(board, options), flags)
    return print(flags, out, () => [`Saved as ${plain(out.path)}.`])
  }
  const { boardPng } = await import('@ladders/board/png')
  const { bytes, ...png } = await boardPng(board, { ...options, width: flags.width })
  await save(out, bytes, flags)
  if (png.missingLetters.length > 0) {
    const letters = png.missingLetters.slice(0, MOST_LETTERS_NAMED).join(' ')
    note(`No font here can draw ${letters}. Install one that can, or write an SVG instead.`)
  }
  print(flags, { ...out, ...png }, () => [
    `Saved as ${plain(out.path)}, ${png.width} × ${png.height} pixels.`,
  ])
}

async function findHeat({ board, rules, accuracy }: Setting): Promise<readonly number[]> {
  const { squareHits } = await import('@ladders/analysis')
  return unwrap(squareHits(board, rules, { accuracy }))
}
