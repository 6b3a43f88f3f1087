import { type Chains, type EffectName, effectNames } from '@ladders/engine'
import { inEvery } from './languages/index.ts'
import type { BoardWords } from './languages/language.ts'
import { type Lookup, oneOf, vocabulary, withPlainNumbers } from './spelling.ts'

/** What a file calls a jump. A plain `jump` and a `portal` may go either way. */
export type Kind = 'snake' | 'ladder' | 'portal' | 'jump'

/** What a column, or a field of one entry, holds. */
export type Role = 'from' | 'to' | 'head' | 'tail' | 'top' | 'bottom' | 'type' | 'label' | 'look'

export type Setting = 'version' | 'name' | 'size' | 'goal' | 'columns' | 'rows' | 'chains'

const LONGEST_HEADING = 40
/** Of one typed line. It holds hundreds of jumps in words. */
const LONGEST_SENTENCES = 10_000

/** English words, parted by spaces, and the same entries of every other language. */
function words(english: string, ...entries: (keyof BoardWords)[]): string {
  return [
    ...english.split(' '),
    ...entries.map((entry) => inEvery(({ board }) => board[entry])),
  ].join()
}

const SNAKE = words('snake s chute slide serpent schlange', 'snake')
const SNAKES = words('snakes chutes slides serpents schlangen', 'snakes')
const LADDER = words('ladder l echelle leiter', 'ladder')
const LADDERS = words('ladders echelles leitern', 'ladders')

export const kindOf: Lookup<Kind> = vocabulary<Kind>({
  snake: `${SNAKE},${SNAKES}`,
  ladder: `${LADDER},${LADDERS}`,
  portal: words('portal portals teleport teleports', 'portal'),
  jump: words(
    'jump jumps moves transitions links snakesandladders laddersandsnakes chutesandladders snakesladders',
    'jump',
  ),
})

const isOne = oneOf(`${SNAKE},${LADDER}`)
const isSeveral = oneOf(`${SNAKES},${LADDERS}`)

/** Whether a word for a kind of jump is plural. `ular` and `साँप` may be either. */
export function isPlural(word: string): boolean | 'maybe' {
  if (isSeveral(word)) return isOne(word) ? 'maybe' : true
  return !isOne(word) && /[a-z]s\b/i.test(word)
}

/** Whether a cell is the plain word for one snake or one ladder, and no initial or near word. */
export const isSnakeOrLadder: (text: string) => boolean = oneOf(
  words('snake ladder', 'snake', 'ladder'),
)

export const roleOf: Lookup<Role> = vocabulary<Role>({
  from: words(
    'from start starts begin source src origin square cell position depart debut von',
    'from',
  ),
  to: words(
    'to end ends finish destination dest dst target goesto arrivee fin nach bis ende',
    'to',
  ),
  head: words('head mouth', 'head'),
  tail: words('tail', 'tail'),
  top: words('top', 'top'),
  bottom: words('bottom foot base', 'bottom'),
  type: words('type kind effect snakeorladder ladderorsnake snakeladder typ', 'type'),
  label: words('label name text title caption description', 'label'),
  look: 'look',
})

export const settingOf: Lookup<Setting> = vocabulary<Setting>({
  version: 'version',
  name: words('name title boardname', 'name'),
  size: words('size boardsize squares cells numsquares totalsquares', 'size'),
  goal: words('goal winningsquare', 'goal'),
  columns: words('columns cols width', 'columns'),
  rows: words('rows height', 'rows'),
  chains: 'chains',
})

/** Each built-in effect is known by its name too. */
const OTHER_SPELLINGS: Partial<Record<EffectName, string>> = {
  skipTurn: words('skipaturn missturn missaturn loseaturn', 'skipTurn'),
  rollAgain: words('extraroll', 'rollAgain'),
}

export const effectOf: Lookup<EffectName> = vocabulary<EffectName>(
  Object.fromEntries(effectNames.map((name) => [name, `${name},${OTHER_SPELLINGS[name] ?? ''}`])),
)

export const chainsOf: Lookup<Chains> = vocabulary<Chains>({
  forbid: 'forbid',
  follow: 'follow',
  oneHop: 'onehop',
})

export const partOf: Lookup<'board' | 'effects' | 'rules'> = vocabulary({
  board: words('board', 'board'),
  effects: words('effects', 'effects'),
  rules: words('rules houserules', 'rules'),
})

const saysPlain = oneOf(words('none no null nil na normal plain regular empty blank', 'plain'))

/** Whether a type or an end says that a square has no jump. */
export function isPlainWord(text: string): boolean {
  return /^[-–—]$/.test(text) || saysPlain(text)
}

const PARTICLES = inEvery(({ particles }) => particles)
const isParticle = oneOf(`of,at,${PARTICLES}`)
const isSquareWord = oneOf(words('square cell pos position number no', 'square'))
/** Only the first two of a language's words: its others, such as "number", may head a count of rows. */
export const isSquareHeading: (text: string) => boolean = oneOf(
  inEvery(({ board }) => board.square.split(',', 2).join()),
)
const isBetween = oneOf(words('', 'between'))
const isAround = oneOf(`${words('', 'around', 'square')},${PARTICLES}`)
const isAnd = oneOf(inEvery(({ and }) => and.split(',')[0]!))

const WORD = String.raw`[\p{L}\p{M}]{1,20}`
const WORDS_BETWEEN = new RegExp(String.raw`(?<=\d) ?((?:${WORD} ){0,3}${WORD}) ?(?=\d)`, 'gu')
const WORDS_BEFORE = new RegExp(String.raw`(?<![\p{L}\p{M}])(?:${WORD} ){1,4}(?=\d+ to \d)`, 'gu')
const WORD_AFTER = new RegExp(String.raw`(?<= to \d{1,9}) (${WORD})(?=$|[ ,;.।])।?`, 'gu')

/** `en la casilla` gives nothing. */
export function withoutSmallWords(text: string): string {
  return text.replace(/\S+/g, (word) => (isAround(word) ? '' : word))
}

/** `escalera del 4 al 25` gives `escalera 4 to 25`, and `4 से 25 तक` gives `4 to 25`. */
export function withEnglishLinks(typed: string): string {
  if (typed.length > LONGEST_SENTENCES) return typed
  const linked = typed.replace(WORDS_BETWEEN, (written, between: string) => {
    const said = between.split(' ').filter((word) => !isAround(word))
    if (said.length !== 1) return written
    return isBetween(said[0]!) ? ' to ' : isAnd(said[0]!) ? ' and ' : written
  })
  if (linked === typed) return typed
  return linked
    .replace(WORDS_BEFORE, (before) =>
      before.replace(/\S+ /g, (word) => (isAround(word) ? '' : word)),
    )
    .replace(WORD_AFTER, (written, word: string) => (isAround(word) && roleOf(word) ? '' : written))
}

/** The size in a line such as `64 squares` or `8 x 8 board`. */
export function sizeIn(written: string): string | undefined {
  const text = withPlainNumbers(written)
  const [, squares, grid] =
    /^(?:a )?(?:board(?::| of) )?(?:(\d+(?:[,.]\d{3})*)[ -](?:square|cell|space)(?:s|s? board)|(\d+ ?[x×] ?\d+)(?: board| grid| squares)?)[.:]?$/i.exec(
      text,
    ) ?? []
  const [, count, word] = /^(\d+) ([\p{L}\p{M}]+)[.:]?$/u.exec(text) ?? []
  const countsSquares = word && (isSquareHeading(word) || settingOf(word) === 'size')
  return squares ?? grid ?? (countsSquares ? count : undefined)
}

/** The squares and columns of a size such as `8x8`. */
export function gridIn(size: string): { size: number; columns: number } | undefined {
  const [, across, up] = /^(\d{1,7}) ?[x×] ?(\d{1,7})$/i.exec(withPlainNumbers(size)) ?? []
  return across ? { size: Number(across) * Number(up), columns: Number(across) } : undefined
}

/** What a heading such as `To`, `Snake head` or `startSquare` says of the values under it. */
export function headingOf(text: string): { role: Role; kind?: Kind } | undefined {
  const whole = roleOf(text) ?? (isSquareHeading(text) ? 'from' : undefined)
  if (whole) return { role: whole }
  if (text.length > LONGEST_HEADING) return undefined
  const parts = withPlainNumbers(text)
    .split(/[^\p{L}\p{M}]+|(?<=\p{Ll})(?=\p{Lu})/u)
    .filter((word) => word && !isSquareWord(word))
  const kind = parts.map(kindOf).find(Boolean)
  const rest = parts.filter((word) => !kindOf(word))
  // `de` is "of" in "Cola de serpiente", and "from" in "De la casilla".
  const said = rest.filter((word) => !isParticle(word))
  const role = roleOf(said.length > 0 ? said.join(' ') : (parts[0] ?? ''))
  return role && { role, ...(kind && { kind }) }
}
