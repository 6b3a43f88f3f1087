import type { Board } from './board.ts'
import { type Faces, type Roll, rollOf } from './dice.ts'
import { type Fields, isWhole, notAChoice } from './input.ts'
import { isAsked, moveToken, stepsOffered } from './move.ts'
import { ok, type Refusal, type Result, refuse } from './result.ts'
import type { Rules } from './rules.ts'
import type { GameState } from './state.ts'
import type { Decided, DecidedRoll, Decision, Option, Turn } from './turn.ts'

/** Why a seat may not roll now. */
export type TurnRefusal = Refusal<'game-over' | 'not-your-turn'>

/**
 * A roll that cannot be played as given. Without a `reason`, no dice could show its faces. The
 * reasons are `needs-step`, `wrong-step`, `needs-answer`, `no-question`, `decision-open` and
 * `no-decision`.
 */
export type InvalidRoll = Refusal<'invalid-roll'>

/** A roll played: what happened, and the state after it. */
export interface Played {
  readonly state: GameState
  readonly turn: Turn
}

/** A roll that waits for the decision in its state. */
export interface Undecided {
  readonly state: GameState & { readonly decision: Decision }
  readonly turn: null
}

/** Why a seat may not roll or decide, or `null` if it may. Ask this before touching the dice. */
export function checkTurn(state: GameState, seat: number | null): TurnRefusal | null {
  if (state.seat === null) return { code: 'game-over', message: 'The game is over.' }
  if (state.seat !== seat) return { code: 'not-your-turn', message: "It's another player's turn." }
  return null
}

/**
 * Plays one whole roll for a seat, by default the one whose turn it is. Under rules with decisions
 * pass `{ faces, step, right }`: a missing or impossible step or answer is refused. If a decision
 * is open, the roll must be that one. Changes none of its arguments.
 */
export function playTurn(
  board: Board,
  rules: Rules,
  state: GameState,
  roll: Faces | DecidedRoll,
  seat: number | null = state.seat,
): Result<Played, TurnRefusal | InvalidRoll> {
  const decided = roll as DecidedRoll | undefined
  const played = advance(board, rules, state, seat, decided?.faces ?? (roll as Faces), decided)
  if (!played.ok || played.value.turn) return played as Result<Played, TurnRefusal | InvalidRoll>
  return refuseUndecided(played.value.state.decision)
}

/** Takes a roll, and either plays it or leaves a decision open. Then `turn` is `null`. */
export function beginTurn(
  board: Board,
  rules: Rules,
  state: GameState,
  faces: Faces,
  seat: number | null = state.seat,
): Result<Played | Undecided, TurnRefusal | InvalidRoll> {
  const refusal = checkTurn(state, seat)
  if (refusal) return refuse(refusal)
  return state.decision ? refuseSecondRoll() : advance(board, rules, state, seat, faces)
}

/** Settles the open decision with `{ step }` or `{ right }`. A choice may leave a question open. */
export function decide(
  board: Board,
  rules: Rules,
  state: GameState,
  decided: Decided,
  seat: number | null = state.seat,
): Result<Played | Undecided, TurnRefusal | InvalidRoll> {
  const refusal = checkTurn(state, seat)
  if (refusal) return refuse(refusal)
  const { decision } = state
  if (!decision) return invalid('There is nothing to decide.', 'no-decision')
  const given = decision.kind === 'choice' ? decided.step : decided.right
  if (given === undefined || given === null) return refuseUndecided(decision)
  return advance(board, rules, state, seat, decision.faces, decided)
}

/** Plays as much of a roll as has been decided. */
function advance(
  board: Board,
  rules: Rules,
  state: GameState,
  seat: number | null,
  faces: Faces,
  decided?: Decided,
): Result<Played | Undecided, TurnRefusal | InvalidRoll> {
  if (!board.endFrom || !rules.turn) {
    throw new TypeError('Pass a board from parseBoard and rules from parseRules, not their JSON.')
  }
  const refusal = checkTurn(state, seat)
  if (refusal) return refuse(refusal)
  if (!areFaces(faces)) {
    return refuse({ code: 'invalid-roll', message: 'A roll is one or more whole numbers above 0.' })
  }
  const roll = rollOf([...faces])
  const step = decided?.step ?? undefined
  const right = decided?.right ?? undefined
  return rules.choice || rules.ask || step !== undefined || right !== undefined
    ? playDecisions(board, rules, state, roll, step, right)
    : ok(play(board, rules, state, roll, roll.total))
}

function playDecisions(
  board: Board,
  rules: Rules,
  state: GameState,
  roll: Roll,
  chosen: number | undefined,
  right: boolean | undefined,
): Result<Played | Undecided, InvalidRoll> {
  const { decision, memory } = state
  const { faces } = roll
  if (decision && `${decision.faces}` !== `${faces}`) return refuseSecondRoll()
  const from = state.squares[state.seat!]!
  const asks = (step: number) => isAsked(board, rules, from, memory, roll, step)
  const option = (step: number, right?: boolean): Option => ({
    ...play(board, rules, state, roll, step, right).turn,
    step,
    ...(right === undefined ? asks(step) && { asks: true } : { right }),
  })
  const wait = (kind: Decision['kind'], options: Option[]) =>
    ok({ state: { ...state, decision: { kind, faces, options } }, turn: null })

  const offered = stepsOffered(board, rules, from, memory, roll)
  const steps = decision?.kind === 'question' ? [decision.options[0]!.step] : offered
  if (chosen === undefined && steps.length > 1)
    return wait(
      'choice',
      steps.map((step) => option(step)),
    )
  const step = chosen ?? steps[0]!
  if (!steps.includes(step)) return refuseStep('wrong-step', steps, step)
  if (asks(step)) {
    if (typeof right !== 'boolean')
      return wait('question', [option(step, true), option(step, false)])
  } else if (right !== undefined) return invalid('This move has no question.', 'no-question')

  const played = play(board, rules, state, roll, step, right)
  return ok({
    state: played.state,
    turn: {
      ...played.turn,
      ...(offered.length > 1 && { step }),
      ...(right !== undefined && { right }),
    },
  })
}

function invalid(message: string, reason: string, params?: Fields): Result<never, InvalidRoll> {
  return refuse({ code: 'invalid-roll', reason, message, params })
}

function refuseStep(reason: string, steps: number[], step?: number): Result<never, InvalidRoll> {
  const [text, params] = notAChoice(step, steps)
  return invalid(`The step ${text}.`, reason, params)
}

export function refuseSecondRoll(): Result<never, InvalidRoll> {
  return invalid('The last roll waits for a decision.', 'decision-open')
}

export function refuseUndecided({ kind, options }: Decision): Result<never, InvalidRoll> {
  return kind === 'choice'
    ? refuseStep(
        'needs-step',
        options.map(({ step }) => step),
      )
    : invalid('This move needs an answer, right or wrong.', 'needs-answer')
}

function areFaces(faces: Faces): boolean {
  if (!Array.isArray(faces)) return false
  for (const face of faces) if (!isWhole(face, 1, Number.MAX_SAFE_INTEGER)) return false
  return faces.length > 0
}

function play(
  board: Board,
  rules: Rules,
  state: GameState,
  roll: Roll,
  step: number,
  right?: boolean,
): Played {
  const seat = state.seat!
  const from = state.squares[seat]!
  const move = moveToken(board, rules, from, state.memory, roll, step, right)
  const { landed, to, hindrance } = move

  const squares = [...state.squares]
  const captures = move.captures ? capture(squares, seat, to) : []
  squares[seat] = to

  const finished = to === board.goal
  const finishOrder = finished ? withFinisher(state, seat, rules.playOn) : state.finishOrder
  const over = finished && (!rules.playOn || finishOrder.length === squares.length)

  const turnsToMiss = [...state.turnsToMiss]
  turnsToMiss[seat]! += move.missTurns
  const missed: number[] = []
  let nextSeat: number | null = seat
  if (over) nextSeat = null
  else if (!move.extraRoll) nextSeat = passTurn(seat, finishOrder, turnsToMiss, missed)

  const setOut = step > 0 && (hindrance === null || hindrance === 'finish')
  const bounce = setOut ? (rules.finish.bounceAt?.(from, step, board) ?? null) : null
  const overshot = setOut && hindrance === 'finish' && bounce === null
  return {
    state: {
      rolls: state.rolls + 1,
      seat: nextSeat,
      squares,
      turnsToMiss,
      memory: move.memory,
      finishOrder,
    },
    turn: {
      index: state.rolls,
      seat,
      faces: roll.faces,
      from,
      landed,
      to,
      bounce,
      blocked: hindrance === 'entry' ? 'entry' : overshot ? 'overshoot' : null,
      forfeit: hindrance === 'forfeit',
      jumps: hindrance === null && (to !== landed || move.effect) ? board.jumpsFrom(landed) : [],
      captures,
      effect: move.effect?.name ?? null,
      extraRoll: move.extraRoll,
      missed,
      place: finished ? state.finishOrder.length + 1 : null,
      nextSeat,
    },
  }
}

/** Sends the other tokens on a square to 0, in place, and gives their seats. */
function capture(squares: number[], seat: number, square: number): number[] {
  const captured: number[] = []
  for (let other = 0; other < squares.length; other++) {
    if (other === seat || squares[other] !== square) continue
    squares[other] = 0
    captured.push(other)
  }
  return captured
}

/** When playing on, the last player left takes the last place without reaching the goal. */
function withFinisher(state: GameState, seat: number, playOn: boolean): number[] {
  const order = [...state.finishOrder, seat]
  if (playOn && order.length === state.squares.length - 1) {
    order.push(state.squares.findIndex((_, other) => !order.includes(other)))
  }
  return order
}

/** The next seat to roll. Each seat passed over pays off a turn in place, and joins `missed`. */
function passTurn(
  seat: number,
  finished: readonly number[],
  turnsToMiss: number[],
  missed: number[],
): number {
  for (let next = seat; ; ) {
    next = (next + 1) % turnsToMiss.length
    if (finished.includes(next)) continue
    if (!(turnsToMiss[next]! > 0)) return next
    turnsToMiss[next]!--
    missed.push(next)
  }
}
