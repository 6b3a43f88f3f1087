import { type Chains, type EffectName, effectNames } from '@ladders/engine'

/** What a file calls a jump. A plain `jump` and a `portal` may go either way. */
export type Kind = 'snake' | 'ladder' | 'portal' | 'jump'

/** What a column, or a field of one entry, holds. */
export type Role = 'from' | 'to' | 'head' | 'tail' | 'top' | 'bottom' | 'type' | 'label' | 'look'

export type Setting = 'version' | 'name' | 'size' | 'goal' | 'columns' | 'rows' | 'chains'

const LONGEST_WORD = 40

/** `"Échelle_Start "` gives `echellestart`. */
function plain(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
}

function vocabulary<Meaning extends string>(
  spellings: Record<Meaning, string>,
): (text: string) => Meaning | undefined {
  const meanings = new Map<string, Meaning>()
  for (const [meaning, words] of Object.entries<string>(spellings)) {
    for (const word of words.split(' ')) meanings.set(word, meaning as Meaning)
  }
  return (text) =>
    meanings.get(text) ?? (text.length > LONGEST_WORD ? undefined : meanings.get(plain(text)))
}

export const kindOf: (text: string) => Kind | undefined = vocabulary<Kind>({
  snake:
    'snake snakes s chute chutes slide slides serpent serpents schlange schlangen serpiente serpientes',
  ladder: 'ladder ladders l echelle echelles leiter leitern escalera escaleras',
  portal: 'portal portals teleport teleports',
  jump: 'jump jumps moves transitions links snakesandladders laddersandsnakes chutesandladders snakesladders',
})

export const roleOf: (text: string) => Role | undefined = vocabulary<Role>({
  from: 'from start starts begin source src origin square cell position de depart debut von desde inicio',
  to: 'to end ends finish destination dest dst target goesto arrivee fin nach bis ende hasta',
  head: 'head mouth',
  tail: 'tail',
  top: 'top',
  bottom: 'bottom foot base',
  type: 'type kind effect snakeorladder ladderorsnake snakeladder typ tipo',
  label: 'label name text title caption description',
  look: 'look',
})

export const settingOf: (text: string) => Setting | undefined = vocabulary<Setting>({
  version: 'version',
  name: 'name title boardname',
  size: 'size boardsize squares cells numsquares totalsquares',
  goal: 'goal winningsquare',
  columns: 'columns cols width',
  rows: 'rows height',
  chains: 'chains',
})

/** Each built-in effect is known by its name too. */
const OTHER_SPELLINGS: Partial<Record<EffectName, string>> = {
  skipTurn: 'skipaturn missturn missaturn loseaturn',
  rollAgain: 'extraroll',
}

export const effectOf: (text: string) => EffectName | undefined = vocabulary(
  Object.fromEntries(
    effectNames.map((name) => [name, `${plain(name)} ${OTHER_SPELLINGS[name] ?? ''}`.trim()]),
  ) as Record<EffectName, string>,
)

export const chainsOf: (text: string) => Chains | undefined = vocabulary<Chains>({
  forbid: 'forbid',
  follow: 'follow',
  oneHop: 'onehop',
})

export const partOf: (text: string) => 'board' | 'effects' | 'rules' | undefined = vocabulary({
  board: 'board',
  effects: 'effects',
  rules: 'rules houserules',
})

const plainWord = vocabulary({
  plain: 'none no null nil na normal plain regular empty blank',
})

/** Whether a type or an end says that a square has no jump. */
export function isPlainWord(text: string): boolean {
  return /^[-–—]$/.test(text) || plainWord(text) !== undefined
}

/** The size in a line such as `64 squares` or `8 x 8 board`. */
export function sizeIn(text: string): string | undefined {
  const [, squares, grid] =
    /^(?:a )?(?:board(?::| of) )?(?:(\d+(?:[,.]\d{3})*)[ -](?:square|cell|space)(?:s|s? board)|(\d+ ?[x×] ?\d+)(?: board| grid| squares)?)[.:]?$/i.exec(
      text,
    ) ?? []
  return squares ?? grid
}

/** The squares and columns of a size such as `8x8`. */
export function gridIn(size: string): { size: number; columns: number } | undefined {
  const [, across, up] = /^(\d{1,7}) ?[x×] ?(\d{1,7})$/i.exec(size) ?? []
  return across ? { size: Number(across) * Number(up), columns: Number(across) } : undefined
}

/** What a heading such as `To`, `Snake head` or `startSquare` says of the values under it. */
export function headingOf(text: string): { role: Role; kind?: Kind } | undefined {
  const whole = roleOf(text)
  if (whole) return { role: whole }
  if (text.length > LONGEST_WORD) return undefined
  const words = text
    .split(/[^\p{L}]+|(?<=\p{Ll})(?=\p{Lu})/u)
    .filter((word) => word && !/^(square|cell|pos|position|number|no|of|at)$/i.test(word))
  const kind = words.map(kindOf).find(Boolean)
  const [word, ...others] = words.filter((word) => !kindOf(word))
  const role = word !== undefined && others.length === 0 ? roleOf(word) : undefined
  return role && { role, ...(kind && { kind }) }
}
