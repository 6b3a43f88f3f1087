import { type RandomSource, randomBelow, randomFraction } from './random.ts'

/** What each die shows. */
export type Faces = readonly number[]

/** One throw of the dice, as the rules read it. */
export interface Roll {
  readonly faces: Faces
  readonly total: number
  /** More than one die, all alike. */
  readonly doubles: boolean
}

/** The roll that some faces make. */
export function rollOf(faces: Faces): Roll {
  let total = 0
  let doubles = faces.length > 1
  for (const face of faces) {
    total += face
    doubles &&= face === faces[0]
  }
  return { faces, total, doubles }
}

/** Something that the dice can show, and its chance. */
export interface Outcome {
  readonly faces: Faces
  readonly probability: number
}

/** Anything that can be rolled. */
export interface Dice {
  roll(random: RandomSource): Faces
  /**
   * All that a roll can show; the probabilities sum to 1. Dice without this cannot be analysed.
   * With `merge`, one outcome may stand for all that agree with it in total and in being doubles.
   * With `anyOrder`, one may stand for all that show the same faces.
   */
  outcomes?(merge: boolean, anyOrder?: boolean): readonly Outcome[]
}

/** Dice as house rules give them: plain, crooked (`faces`) or loaded (`weights`). */
export type DiceJson =
  | { readonly count: number; readonly sides: number }
  | { readonly count: number; readonly faces: Faces; readonly weights?: readonly number[] }

const MAX_OUTCOMES = 1_000_000

/** The faces of one die. */
export function facesOf(dice: DiceJson): Faces {
  return 'faces' in dice ? dice.faces : Array.from({ length: dice.sides }, (_, side) => side + 1)
}

export function makeDice(json: DiceJson): Dice {
  const faces = facesOf(json)
  const weights = 'weights' in json ? json.weights : undefined
  const sum = weights?.reduce((a, b) => a + b) ?? faces.length
  const die = faces.map((face, side) => ({
    faces: [face],
    probability: (weights?.[side] ?? 1) / sum,
  }))
  let merged: readonly Outcome[] | undefined

  return {
    roll(random) {
      const shown: number[] = []
      while (shown.length < json.count) {
        const side = weights ? loadedSide(random, weights, sum) : randomBelow(random, faces.length)
        shown.push(faces[side]!)
      }
      return shown
    },
    outcomes(merge, anyOrder) {
      if (!merge)
        return combine(die, json.count, (shown) => `${anyOrder ? [...shown].sort() : shown}`)
      merged ??= combine(die, json.count, totalAndLikeness)
      return merged
    },
  }
}

/** The first side whose running sum of weights passes a uniform point below their sum. */
function loadedSide(random: RandomSource, weights: readonly number[], sum: number): number {
  const point = randomFraction(random) * sum
  let side = 0
  let reach = weights[0]!
  while (reach <= point && side < weights.length - 1) reach += weights[++side]!
  return side
}

function totalAndLikeness(faces: Faces): number {
  const { total, doubles } = rollOf(faces)
  return doubles ? -total : total
}

/** Adds one die at a time, joining outcomes of one key, so four d100 never list 10⁸ rolls. */
function combine(die: Outcome[], count: number, keyOf: (faces: Faces) => unknown): Outcome[] {
  let outcomes: Outcome[] = [{ faces: [], probability: 1 }]
  for (let added = 0; added < count; added++) {
    if (outcomes.length * die.length > MAX_OUTCOMES) {
      throw new RangeError('These dice have over 1,000,000 outcomes, too many to list by face.')
    }
    const next = new Map<unknown, { faces: Faces; probability: number }>()
    for (const before of outcomes) {
      for (const side of die) {
        const faces = [...before.faces, ...side.faces]
        const probability = before.probability * side.probability
        const key = keyOf(faces)
        const known = next.get(key)
        if (known) known.probability += probability
        else next.set(key, { faces, probability })
      }
    }
    outcomes = [...next.values()]
  }
  return outcomes
}

/** Dice that show the given rolls in order, whatever the rules' dice are. Throws when they run out. */
export function scriptedDice(rolls: readonly (number | Faces)[]): Dice {
  let used = 0
  return {
    roll() {
      const next = rolls[used]
      if (next === undefined) throw new RangeError(`All ${rolls.length} scripted rolls are used.`)
      used++
      return typeof next === 'number' ? [next] : next
    },
  }
}
