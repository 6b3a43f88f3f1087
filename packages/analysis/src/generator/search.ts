import { ok, type RandomSource, type Result, randomFraction, seededRandom } from '@ladders/engine'
import type { NoFigure } from '../figure.ts'
import type { CannotAnalyze } from '../study.ts'
import type { Brief } from './brief.ts'
import type { Judge, Look } from './judge.ts'
import { boardOf, type Sketch, Sketcher } from './sketch.ts'

/** What comparing two strokes costs, in the solvers' steps. */
const PAIR_WORK = 100

/** A sketch, and how it plays. */
export interface Candidate {
  readonly sketch: Sketch
  readonly look: Look
}

/** One spell of annealing. */
export interface Round {
  readonly changes: number
  /** The most work, in the solvers' steps. Counting it, not time, keeps a seed's board the same. */
  readonly work: number
  /** The worsening that may be accepted at first. It falls to nothing. */
  readonly heat: number
  /** How much blemish a miss of 1 is worth. */
  readonly urgency: number
  /** How much blemish a tail of 1 is worth. By default none. */
  readonly tailWeight?: number
}

/** Anneals a sketch toward good looks and the length wanted. */
export class Search {
  readonly #brief: Brief
  readonly #judge: Judge
  readonly #random: RandomSource
  readonly #sketcher: Sketcher

  constructor(brief: Brief, judge: Judge) {
    this.#brief = brief
    this.#judge = judge
    this.#random = seededRandom(brief.seed)
    this.#sketcher = new Sketcher(brief, this.#random)
  }

  /** A sketch that looks good, however it plays. */
  begin(round: Omit<Round, 'urgency'>): Result<Candidate, CannotAnalyze | NoFigure> {
    let sketch = this.#sketcher.first()
    const changes = Math.min(round.changes, round.work / (PAIR_WORK * (sketch.strokes.length + 1)))
    for (let made = 0; made < changes; made++) {
      const next = this.#sketcher.vary(sketch, [])
      if (next && next.blemish - sketch.blemish < this.#tolerance(round.heat, made / changes))
        sketch = next
    }
    const look = this.#judge.look(boardOf(sketch, this.#brief))
    return look.ok ? ok({ sketch, look: look.value }) : look
  }

  /** The nearest to the brief that a round meets; of several within it, the least flawed. */
  improve(start: Candidate, { changes, work, heat, urgency, tailWeight = 0 }: Round): Candidate {
    const judge = this.#judge
    const flaws = ({ sketch, look }: Candidate) => sketch.blemish + tailWeight * judge.tail(look)
    const cost = (candidate: Candidate) => flaws(candidate) + urgency * judge.miss(candidate.look)
    let current = start
    let best = start
    for (let made = 0, spent = 0; made < changes && spent < work; made++) {
      const sketch = this.#sketcher.vary(current.sketch, current.look.traps)
      if (!sketch) continue
      spent += PAIR_WORK * sketch.strokes.length
      const tolerance = this.#tolerance(heat, Math.max(made / changes, spent / work))
      const allowance = cost(current) + tolerance
      // Most changes look too bad to be worth solving.
      if (sketch.blemish >= allowance) continue
      const looked = judge.look(boardOf(sketch, this.#brief))
      if (!looked.ok) break
      const look = looked.value
      spent += look.work
      if (cost({ sketch, look }) >= allowance) continue
      current = { sketch, look }
      const gain = judge.miss(best.look) - judge.miss(look)
      if (gain > 0 || (gain === 0 && flaws(current) < flaws(best))) best = current
    }
    return best
  }

  #tolerance(heat: number, progress: number): number {
    return heat * (1 - progress) * randomFraction(this.#random) * randomFraction(this.#random)
  }
}
