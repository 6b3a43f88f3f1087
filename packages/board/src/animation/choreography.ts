import { type Jump, type JumpKind, jumpKind, type Turn } from '@ladders/engine'
import { ANIMATION_MS, MOST_JUMPS_SHOWN } from '@ladders/protocol'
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

/** By seat: where the tokens are after some turns. */
export function squaresAfter(turns: readonly Turn[], seats: number): number[] {
  const squares = Array.from({ length: seats }, () => 0)
  for (const { seat, to, captures } of turns) {
    for (const captured of captures) squares[captured] = 0
    squares[seat] = to
  }
  return squares
}

/**
 * Turns a `Turn` into beats. The dice tumble during the first. `jumpThere` is the jump that starts
 * where the token landed, which an answer may have kept it from taking.
 */
export function choreograph(
  turn: Turn,
  before: readonly number[],
  speed = 1,
  jumpThere?: Jump,
): Beat[] {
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
    travel(
      seats,
      to,
      { by: 'flight', squares: [squares[seats[0]!]!, to], ms: ANIMATION_MS.flight },
      [cue],
    )
  }

  const mover = [turn.seat]
  pause(ANIMATION_MS.dice, 'dice')
  pause(ANIMATION_MS.readDice, turn.blocked ? 'blocked' : undefined)

  const walk = walkOf(turn)
  if (walk.length > 1) {
    const ms = Math.min(ANIMATION_MS.longestWalk, ANIMATION_MS.hop * (walk.length - 1))
    const cues = walk.slice(0, -1).map((square): Cue => (square === turn.bounce ? 'bounce' : 'hop'))
    travel(mover, turn.landed, { by: 'hops', squares: walk, ms }, cues)
  }
  for (const jump of turn.jumps.slice(0, MOST_JUMPS_SHOWN)) {
    pause(ANIMATION_MS.rest)
    travel(mover, jump.to, { by: 'jump', jump, ms: ANIMATION_MS.jump }, [jumpKind(jump)])
  }
  if (turn.right !== undefined && turn.jumps.length === 0) {
    const square = squares[turn.seat]!
    const spot = { squares: [square, square, square], ms: ANIMATION_MS.outcome }
    const route: Route =
      jumpThere && !turn.forfeit
        ? { ...spot, by: 'balk', jump: jumpThere }
        : { ...spot, by: turn.right ? 'leap' : 'shake' }
    travel(mover, square, route, turn.forfeit ? [] : [turn.right ? 'hop' : 'blocked'])
  }
  if (squares[turn.seat] !== turn.to) fly(mover, turn.to, turn.forfeit ? 'forfeit' : 'portal')
  else if (turn.forfeit) pause(ANIMATION_MS.rest, 'forfeit')
  if (turn.captures.length > 0) fly(turn.captures, 0, 'capture')
  pause(
    ANIMATION_MS.rest,
    turn.place !== null ? 'win' : turn.effect !== null ? 'effect' : undefined,
  )
  return beats
}

/** Each square that the token touches, from where it stood to where it landed. */
export function walkOf({
  from,
  bounce,
  landed,
}: Pick<Turn, 'from' | 'bounce' | 'landed'>): number[] {
  const walk = [from]
  for (const target of bounce === null ? [landed] : [bounce, landed]) {
    for (let square = walk.at(-1)!; square !== target; walk.push(square)) {
      square += Math.sign(target - square)
    }
  }
  return walk
}
