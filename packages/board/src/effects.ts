import type { EffectName } from '@ladders/engine'

/** How a square with an effect looks. */
export interface EffectLook {
  /** Path data for a stroke, within 25 units of 0,0. */
  readonly emblem: string
  /** Its tile in the light theme. */
  readonly light: string
  /** Its tile in the dark theme. */
  readonly dark: string
}

const LOOKS: Partial<Record<EffectName | 'otherEffect', EffectLook>> = {
  skipTurn: {
    emblem: 'M-15-21h30M-15 21h30M-11-21c0 16 22 26 22 42M11-21c0 16-22 26-22 42',
    light: '#d8dbe6',
    dark: '#585c6e',
  },
  rollAgain: {
    emblem: 'M18 7a19 19 0 1 1-3-19l5 6M21-19v14h-14M0 0v.1',
    light: '#c4e2ff',
    dark: '#27578f',
  },
}

const SPARKLE: EffectLook = {
  emblem: 'M0-21q3 18 21 21q-18 3-21 21q-3-18-21-21q18-3 21-21z',
  light: '#ffd9f0',
  dark: '#7a3a6c',
}

/** An effect with no look of its own, such as one that another program defines, is a sparkle. */
export function effectLookOf(name: EffectName | 'otherEffect'): EffectLook {
  return LOOKS[name] ?? SPARKLE
}
