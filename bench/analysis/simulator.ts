import { checkPlayable, type SimulationOptions, simulate } from '@ladders/analysis'
import { simulateOnThreads } from '@ladders/analysis/node'
import {
  type Board,
  defaultRules,
  parseBoard,
  parseRules,
  type RandomSource,
  type Rules,
  randomBelow,
  seededRandom,
  unwrap,
} from '@ladders/engine'
import { builtInBoard } from '@ladders/engine/boards'
import { compileBaseline } from './baseline.ts'
import { type Comparison, compare, perCpuSecond } from './timing.ts'

const ROLLS = 250_000_000
const THREADED_GAMES = 100_000_000

const reference = builtInBoard('reference')
const loaded = { dice: { faces: [1, 2, 3, 4, 5, 6], weights: [1, 1.3, 2, 0.7, 1, 3.1] } }
const twoDice = { dice: { count: 2, sides: 6 }, finish: 'bounce' }
const doubles = { ...twoDice, extraRoll: { on: 'doubles', limit: 3, atLimit: 'forfeit' } }
const sixes = { extraRoll: { on: 'six' } }
const undo = { extraRoll: { on: 'six', limit: 3, atLimit: 'undo' } }
const eitherDie = { dice: { count: 2, sides: 6 }, choose: 'die' }

/** How far an unseen board's jumps may reach, and how the players choose. */
type Extras = { reach?: number } & Pick<SimulationOptions, 'play'>

/** A name, house rules, the players, and the size of an unseen board if not on the reference one. */
const cases: [name: string, house: object, players: number, size?: number | null, more?: Extras][] =
  [
    ['d6', {}, 1],
    ['d6', {}, 1, 400],
    ['loaded die', loaded, 1],
    ['d20', { dice: { sides: 20 } }, 1],
    ['2d6, doubles roll again', doubles, 1],
    ['three sixes undo', undo, 1, 400],
    ['d6', {}, 2],
    ['d6', {}, 6],
    ['d6', {}, 3, 400],
    ['loaded die', loaded, 4, 100],
    ['2d6', twoDice, 2],
    ['six rolls again', sixes, 2],
    ['six rolls again', sixes, 6, 225],
    ['play on', { playOn: true }, 4],
    ['2d6, doubles roll again', doubles, 4],
    ['three sixes undo', undo, 4, 400],
    ['capture', { capture: true }, 2],
    ['capture', { capture: true }, 6],
    ['capture', { capture: true }, 3, 400],
    ['capture, six rolls again', { ...sixes, capture: true }, 4],
    ['2d6', twoDice, 3, 225],
    ['2d6, doubles roll again', doubles, 2],
    ['d20', { dice: { sides: 20 } }, 4],
    ['three sixes undo, long jumps', undo, 4, 100, { reach: 100 }],
    ['d6', {}, 1, 30],
    ['d6', {}, 2, 30],
    ['either die, best play', eitherDie, 1],
    ['either die, best against greedy', eitherDie, 2, null, { play: ['best', 'greedy'] }],
    ['either die, random play', eitherDie, 3, 225, { play: 'random' }],
    ['questions on jumps', { ask: 'jumps' }, 2],
  ]

/** Whole calls of `simulate`, from the making of its tables to its report, beside the C loop. */
export async function* measureSimulator(seed: string, only: RegExp): AsyncGenerator<Comparison> {
  const baseline = compileBaseline('plain')
  const random = seededRandom(seed)
  let sameTechnique: Comparison | undefined
  for (const [index, [name, house, players, size, more]] of cases.entries()) {
    const rules = unwrap(parseRules(house))
    const board = size ? unseenBoard(size, more?.reach ?? 40, rules, random) : reference
    const work = `${players} × ${name}, ${size ? `unseen ${size}` : 'reference'}`
    if (!only.test(work)) continue

    const options = { players, seed, play: more?.play }
    const play = (games: number) => unwrap(simulate(board, rules, { ...options, games }))
    const games = Math.round(ROLLS / (rules.capture ? 4 : 1) / play(10_000).meanRolls)
    const target = index === 0 ? 3 : rules.capture ? 0.3 : 1
    const ours = () => perCpuSecond(() => play(games).totalRolls)
    yield await compare({ work, unit: 'rolls/s', target }, ours, baseline)
    if (index > 0) continue
    const alike = { work: `${work}, against C in lanes`, unit: 'rolls/s', target: 1 }
    sameTechnique = await compare(alike, ours, compileBaseline('lanes'))
  }
  if (sameTechnique) yield sameTechnique

  const row = { work: 'two threads against one', unit: 'games/s', target: 1.8 }
  if (only.test(row.work))
    yield await compare(
      row,
      () => gamesASecond(2),
      () => gamesASecond(1),
    )
}

/** By the wall clock, starting the threads included. */
async function gamesASecond(threads: number): Promise<number> {
  const began = performance.now()
  unwrap(await simulateOnThreads(reference, defaultRules, { games: THREADED_GAMES, threads }))
  return (THREADED_GAMES * 1000) / (performance.now() - began)
}

/** A jump to every seven squares, each of up to `reach` squares, with two effects for good measure. */
function unseenBoard(size: number, reach: number, rules: Rules, random: RandomSource): Board {
  for (;;) {
    const free = Array.from({ length: size - 1 }, (_, index) => index + 1)
    const take = (among: number[]) => {
      const square = among[randomBelow(random, among.length)]!
      return free.splice(free.indexOf(square), 1)[0]!
    }
    const jumps = Array.from({ length: Math.round(size / 7) }, () => {
      const from = take(free)
      return { from, to: take(free.filter((square) => Math.abs(square - from) <= reach)) }
    })
    const effects = ['skipTurn', 'rollAgain'].map((effect) => ({ square: take(free), effect }))
    const board = unwrap(parseBoard({ size, jumps, effects }))
    if (checkPlayable(board, rules).ok) return board
  }
}
