/** `auto` follows the page's colour scheme. The others are fixed, for files and paper. */
export type BoardTheme = 'auto' | 'light' | 'ink'

export type TileKind =
  'even' | 'odd' | 'snake' | 'ladder' | 'portal' | 'skipTurn' | 'rollAgain' | 'goal'

/** The colours of one snake, ladder or portal. */
export interface Skin {
  readonly body: string
  readonly edge: string
  readonly pattern: string
}

/**
 * Colours are written as attributes, so that the markup stands alone as an SVG file in any program.
 * board.css lays the dark scheme over them.
 */
export interface Palette {
  readonly frame: string
  readonly onFrame: string
  readonly tiles: Readonly<Record<TileKind, string>>
  readonly grout: string
  readonly tileEdge: string
  readonly tongue: string
  readonly text: string
  readonly shadow: string
  readonly wood: Skin
  readonly skins: readonly Skin[]
}

const COLOUR: Palette = {
  frame: '#3b2a55',
  onFrame: '#d9cbee',
  tiles: {
    even: '#fffaee',
    odd: '#fbe9c3',
    snake: '#ffc9c2',
    ladder: '#bdebc6',
    portal: '#e2d2ff',
    skipTurn: '#d8dbe6',
    rollAgain: '#c4e2ff',
    goal: '#ffc531',
  },
  grout: '#e6c995',
  tileEdge: 'none',
  tongue: '#c4122f',
  text: '#2b1d3a',
  shadow: '#2b1d3a',
  wood: { body: '#e9a94e', edge: '#7a4416', pattern: '#f8d08c' },
  skins: [
    { body: '#2fae6b', edge: '#0f5c37', pattern: '#d9f7a1' },
    { body: '#ef5f67', edge: '#8c1f30', pattern: '#ffe3b0' },
    { body: '#9468e6', edge: '#4b2a8f', pattern: '#f0dcff' },
    { body: '#22a9c4', edge: '#0b5566', pattern: '#d2f8f4' },
    { body: '#ee6fb4', edge: '#8a2260', pattern: '#ffe4f2' },
    { body: '#86b829', edge: '#3f5c0c', pattern: '#fbffc4' },
    { body: '#4f86ee', edge: '#1e3f8a', pattern: '#dbe9ff' },
  ],
}

const OUTLINE: Skin = { body: '#fff', edge: '#000', pattern: '#999' }

const INK: Palette = {
  frame: '#fff',
  onFrame: '#000',
  tiles: Object.fromEntries(
    Object.keys(COLOUR.tiles).map((kind) => [kind, '#fff']),
  ) as Palette['tiles'],
  grout: 'none',
  tileEdge: '#888',
  tongue: '#000',
  text: '#000',
  shadow: 'none',
  wood: { ...OUTLINE, pattern: '#fff' },
  skins: [OUTLINE],
}

export function paletteOf(theme: BoardTheme): Palette {
  return theme === 'ink' ? INK : COLOUR
}
