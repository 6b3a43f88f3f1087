import { type EffectName, effectNames, type JumpKind } from '@ladders/engine'
import { effectLookOf } from './effects.ts'

type EffectTile = EffectName | 'otherEffect'

export type TileKind = 'even' | 'odd' | 'goal' | JumpKind | EffectTile

/** The colours of one snake, ladder or portal. */
export interface Skin {
  readonly body: string
  readonly edge: string
  readonly pattern: string
}

/** Every colour of a board. Each is written as an attribute, which any SVG program can read. */
export interface Theme {
  readonly frame: string
  readonly onFrame: string
  readonly tiles: Readonly<Record<TileKind, string>>
  readonly grout: string
  readonly tileEdge: string
  readonly text: string
  readonly onGoal: string
  readonly shadow: string
  readonly tongue: string
  /** The ends of the heat map's scale. */
  readonly cold: string
  readonly hot: string
  /** Ladders. */
  readonly wood: Skin
  /** Snakes and portals take these in turn. */
  readonly skins: readonly Skin[]
  /** The dotted arrows of portals take these in turn. */
  readonly trails: readonly string[]
}

/** `auto` is `light` or `dark` as the reader's screen prefers, and `ink` is for printers. */
export type ThemeName = 'auto' | 'light' | 'dark' | 'ink'

function effectTiles(scheme: 'light' | 'dark'): Record<EffectTile, string> {
  const kinds = [...effectNames, 'otherEffect' as const]
  const entries = kinds.map((kind) => [kind, effectLookOf(kind)[scheme]])
  return Object.fromEntries(entries)
}

const SKINS: readonly Skin[] = [
  { body: '#2fae6b', edge: '#0f5c37', pattern: '#d9f7a1' },
  { body: '#ef5f67', edge: '#8c1f30', pattern: '#ffe3b0' },
  { body: '#9468e6', edge: '#4b2a8f', pattern: '#f0dcff' },
  { body: '#22a9c4', edge: '#0b5566', pattern: '#d2f8f4' },
  { body: '#ee6fb4', edge: '#8a2260', pattern: '#ffe4f2' },
  { body: '#86b829', edge: '#3f5c0c', pattern: '#fbffc4' },
  { body: '#4f86ee', edge: '#1e3f8a', pattern: '#dbe9ff' },
]

const light: Theme = {
  frame: '#3b2a55',
  onFrame: '#d9cbee',
  tiles: {
    even: '#fffaee',
    odd: '#fbe9c3',
    snake: '#ffc9c2',
    ladder: '#bdebc6',
    portal: '#e2d2ff',
    goal: '#ffc531',
    ...effectTiles('light'),
  },
  grout: '#e6c995',
  tileEdge: 'none',
  text: '#2b1d3a',
  onGoal: '#2b1d3a',
  shadow: '#2b1d3a',
  tongue: '#c4122f',
  cold: '#fffdf8',
  hot: '#ff5a1f',
  wood: { body: '#e9a94e', edge: '#7a4416', pattern: '#f8d08c' },
  skins: SKINS,
  trails: SKINS.map(({ edge }) => edge),
}

const dark: Theme = {
  ...light,
  frame: '#110c1b',
  tiles: {
    even: '#40345c',
    odd: '#33294b',
    snake: '#7a3348',
    ladder: '#245f4a',
    portal: '#5b3d9c',
    goal: light.tiles.goal,
    ...effectTiles('dark'),
  },
  grout: '#211935',
  text: '#fbf1df',
  cold: '#282038',
  trails: SKINS.map(({ pattern }) => pattern),
}

const OUTLINE: Skin = { body: '#fff', edge: '#000', pattern: '#999' }

const ink: Theme = {
  frame: '#fff',
  onFrame: '#000',
  tiles: Object.fromEntries(
    Object.keys(light.tiles).map((kind) => [kind, '#fff']),
  ) as Theme['tiles'],
  grout: 'none',
  tileEdge: '#888',
  text: '#000',
  onGoal: '#000',
  shadow: 'none',
  tongue: '#000',
  cold: '#fff',
  hot: '#777',
  wood: { ...OUTLINE, pattern: '#fff' },
  skins: [OUTLINE],
  trails: ['#000'],
}

/** To make a theme of your own, spread one of these. */
export const themes: Readonly<Record<Exclude<ThemeName, 'auto'>, Theme>> = { light, dark, ink }

const darkVariables: string[] = []

/** The light colours, with a CSS variable before each that the dark theme changes. */
function either<Colours>(day: Colours, night: Colours, variable: string): Colours {
  if (day === night) return day
  if (typeof day === 'string') {
    darkVariables.push(`${variable}:${night}`)
    return `var(${variable},${day})` as Colours
  }
  const both = structuredClone(day)
  for (const key in day) both[key] = either(day[key], night[key], `${variable}-${key}`)
  return both
}

const auto = either(light, dark, '--ladders')

/** Every board with the `auto` theme has this class and this rule, so none can upset another. */
export const AUTO_CLASS = 'ladders-auto'
export const AUTO_RULE: string = `@media screen and (prefers-color-scheme:dark){.${AUTO_CLASS}{${darkVariables.join(';')}}}`

export function themeOf(theme: ThemeName | Theme): Theme {
  if (typeof theme !== 'string') return theme
  if (theme === 'auto') return auto
  if (Object.hasOwn(themes, theme)) return themes[theme]
  throw new RangeError(`There is no theme "${theme}". Use auto, ${Object.keys(themes).join(', ')}.`)
}
