import { type JumpKind, jumpKind, type Turn } from '@ladders/engine'
import type { Route, TokenPlace } from './poses.ts'

/** A moment that deserves a sound. */
export type Cue =
  'dice' | 'hop' | 'bounce' | JumpKind | 'blocked' | 'forfeit' | 'capture' | 'effect' | 'win'

/** One stretch of a turn's animation. */
export interface Beat {
  readonly ms: number
  readonly tokens: readonly TokenPlace[]
  /** Timed from the start of the beat. */
  readonly cues: readonly { readonly cue: Cue; readonly ms: number }[]
}

const DICE_MS = 520
const READ_DICE_MS = 200
const HOP_MS = 170
const LONGEST_WALK_MS = 1700
const JUMP_MS = 850
const FLIGHT_MS = 600
const REST_MS = 120
/** A longer chain ends in one flight. */
const MOST_JUMPS_SHOWN = 4

/** By seat: where the tokens are after some turns. */
export function squaresAfter(turns: readonly Turn[], seats: number): number[] {
  const squares = Array.from({ length: seats }, () => 0)
  for (const { seat, to, captures } of turns) {
    for (const captured of captures) squares[captured] = 0
    squares[seat] = to
  }
  return squares
}

/** Turns a `Turn` into beats, from its own fields alone. The dice tumble during the first. */
export function choreograph(turn: Turn, before: readonly number[], speed = 1): Beat[] {
  const squares = [...before]
  const beats: Beat[] = []

  function pause(ms: number, cue?: Cue) {
    const tokens = squares.map((square) => ({ square }))
    beats.push({ ms: ms / speed, tokens, cues: cue ? [{ cue, ms: 0 }] : [] })
  }

  function travel(seats: readonly number[], to: number, slow: Route, cues: Cue[]) {
    const route = { ...slow, ms: slow.ms / speed }
    beats.push({
      ms: route.ms,
      tokens: squares.map((square, seat) =>
        seats.includes(seat) ? { square, route } : { square },
      ),
      cues: cues.map((cue, index) => ({ cue, ms: (route.ms * index) / cues.length })),
    })
    for (const seat of seats) squares[seat] = to
  }

  function fly(seats: readonly number[], to: number, cue: Cue) {
    travel(seats, to, { by: 'flight', squares: [squares[seats[0]!]!, to], ms: FLIGHT_MS }, [cue])
  }

  const mover = [turn.seat]
  pause(DICE_MS, 'dice')
  pause(READ_DICE_MS, turn.blocked ? 'blocked' : undefined)

  const walk = walkOf(turn)
  if (walk.length > 1) {
    const ms = Math.min(LONGEST_WALK_MS, HOP_MS * (walk.length - 1))
    const cues = walk.slice(0, -1).map((square): Cue => (square === turn.bounce ? 'bounce' : 'hop'))
    travel(mover, turn.landed, { by: 'hops', squares: walk, ms }, cues)
  }
  for (const jump of turn.jumps.slice(0, MOST_JUMPS_SHOWN)) {
    pause(REST_MS)
    travel(mover, jump.to, { by: 'jump', jump, ms: JUMP_MS }, [jumpKind(jump)])
  }
  if (squares[turn.seat] !== turn.to) fly(mover, turn.to, turn.forfeit ? 'forfeit' : 'portal')
  else if (turn.forfeit) pause(REST_MS, 'forfeit')
  if (turn.captures.length > 0) fly(turn.captures, 0, 'capture')
  pause(REST_MS, turn.place !== null ? 'win' : turn.effect !== null ? 'effect' : undefined)
  return beats
}

/** Each square that the token touches, from where it stood to where it landed. */
function walkOf({ from, bounce, landed }: Turn): number[] {
  const walk = [from]
  for (const target of bounce === null ? [landed] : [bounce, landed]) {
    for (let square = walk.at(-1)!; square !== target; walk.push(square)) {
      square += Math.sign(target - square)
    }
  }
  return walk
}
