import type { ReactNode } from 'react'

/** How a seat's token looks. Shapes differ as well as colours, for players who confuse colours. */
export interface TokenLook {
  readonly name: string
  readonly colour: string
  readonly path: string
  /** How far below the middle its eyes are. */
  readonly eyes: number
}

/** By seat. */
export const TOKEN_LOOKS: readonly TokenLook[] = [
  {
    name: 'red circle',
    colour: '#f0384a',
    eyes: -3,
    path: 'M-35 0a35 35 0 1 0 70 0a35 35 0 1 0-70 0z',
  },
  {
    name: 'blue square',
    colour: '#2178f0',
    eyes: -3,
    path: 'M-21-32h42q11 0 11 11v42q0 11-11 11h-42q-11 0-11-11v-42q0-11 11-11z',
  },
  {
    name: 'yellow star',
    colour: '#ffc21a',
    eyes: 0,
    path: 'M0-38l13 22 25 6-17 19 3 26-24-10-24 10 3-26-17-19 25-6z',
  },
  {
    name: 'green triangle',
    colour: '#17b25e',
    eyes: 7,
    path: 'M-7-33q7-10 14 0l30 53q5 12-7 12h-60q-12 0-7-12z',
  },
  {
    name: 'purple diamond',
    colour: '#a04cf0',
    eyes: -3,
    path: 'M-6-37q6-6 12 0l30 31q5 6 0 12l-30 31q-6 6-12 0l-30-31q-5-6 0-12z',
  },
  {
    name: 'orange heart',
    colour: '#ff8226',
    eyes: -6,
    path: 'M0 36c-14-10-38-26-38-47c0-24 28-30 38-11c10-19 38-13 38 11c0 21-24 37-38 47z',
  },
]

/** A seat's token, as decoration beside its player's name. */
export function TokenIcon({ seat, className }: { seat: number; className?: string }): ReactNode {
  const { colour, path, eyes } = TOKEN_LOOKS[seat]!
  return (
    <svg aria-hidden viewBox="-50 -50 100 100" className={className} strokeLinejoin="round">
      <path d={path} stroke="#20142e" strokeWidth={19} />
      <path d={path} fill={colour} stroke="#fff" strokeWidth={11} paintOrder="stroke" />
      <path
        d={`M-10 ${eyes - 3}v4M10 ${eyes - 3}v4M-7 ${eyes + 12}q7 6 14 0`}
        fill="none"
        stroke="#20142e"
        strokeWidth={5.5}
        strokeLinecap="round"
      />
    </svg>
  )
}
