import {
  gameLength,
  generateBoard,
  minutesForRolls,
  questionsPerRoll,
  rollsForMinutes,
} from '@ladders/analysis'
import { type BoardJson, type HouseRules, makeRules, ok, type Result } from '@ladders/engine'

/** The game that a designer asks for. */
export interface BoardRequest {
  readonly minutes: number
  readonly players: number
  readonly size: number
  readonly columns: number | undefined
  readonly snakes: number
  readonly ladders: number
  readonly rules: HouseRules
  readonly accuracy: number
  readonly seed: number
}

/** A board, with the rolls in its typical game and in the longest one in a hundred. */
export interface Generated {
  readonly board: BoardJson
  readonly rolls: number
  readonly p99: number
  /** The share of rolls that bring a question. */
  readonly asked: number
}

const LEEWAY = 0.03
const MOST_TRIES = 4

/**
 * The generator aims at the mean, which long games pull above the typical game that people have in mind.
 * Each try corrects its aim by how far the last was off.
 */
export function generate({ minutes, rules: house, ...request }: BoardRequest): Result<Generated> {
  const rules = makeRules(house)
  const { players, accuracy } = request
  const minutesOf = ({ rolls, asked }: Generated) => minutesForRolls(rolls, rolls * asked)
  const missOf = (generated: Generated) => Math.abs(minutesOf(generated) / minutes - 1)
  let aim = house.ask === 'rolls' ? minutes / minutesForRolls(1, 1) : rollsForMinutes(minutes)
  let best: Generated | undefined
  for (let tries = 0; tries < MOST_TRIES && !(best && missOf(best) <= LEEWAY); tries++) {
    const made = generateBoard({
      ...request,
      rules,
      mean: [aim * (1 - LEEWAY), aim * (1 + LEEWAY)],
    })
    if (!made.ok) return best ? ok(best) : made
    const length = gameLength(made.value.board, rules, { players, accuracy })
    if (!length.ok) return best ? ok(best) : length
    const asked = questionsPerRoll(made.value.board, rules, { accuracy })
    const generated = {
      board: made.value.board.toJSON(),
      rolls: length.value.median,
      p99: length.value.p99,
      asked: asked.ok ? asked.value : 0,
    }
    if (!best || missOf(generated) < missOf(best)) best = generated
    aim = (made.value.meanRolls * minutes) / minutesOf(generated)
  }
  return ok(best!)
}
