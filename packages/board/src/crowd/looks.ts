import { TOKEN_LOOKS, type TokenLook } from '../art/tokens.ts'

/** A table's six, and four more. */
const LOOKS: readonly TokenLook[] = [
  ...TOKEN_LOOKS,
  {
    shape: 'cat',
    colour: '#2fd4e0',
    eyes: 3,
    path: 'M-32-35l21 15h22l21-15q6 26 3 41q-5 28-35 28t-35-28q-3-15 3-41z',
  },
  {
    shape: 'ghost',
    colour: '#ff9ccf',
    eyes: -8,
    path: 'M-31-5a31 31 0 0 1 62 0v40l-15-11-16 12-16-12-15 11z',
  },
  {
    shape: 'flower',
    colour: '#b5e036',
    eyes: -3,
    path: 'M-19-19a19 19 0 0 1 38 0a19 19 0 0 1 0 38a19 19 0 0 1-38 0a19 19 0 0 1 0-38z',
  },
  {
    shape: 'drop',
    colour: '#b07a4a',
    eyes: 5,
    path: 'M0-39c12 15 31 27 31 47a31 29 0 0 1-62 0c0-20 19-32 31-47z',
  },
]

/** Each ten seats have all ten shapes, with the colours moved on by one, so a hundred all differ. */
export function lookOf(seat: number): TokenLook {
  const { length } = LOOKS
  const { colour } = LOOKS[(seat + Math.floor(seat / length)) % length]!
  return { ...LOOKS[seat % length]!, colour }
}
