import type { Budget } from '../../budget.ts'

/** How far a lead may be out: as aimed for, and at the most. A chance is out by half as much. */
const AIM = 2e-12
const TOLERANCE = 2e-9
/** A change this small may be rounding. */
const NOISE = 1e-15
/** A bound has moved if it moves by more than this share of its distance from the estimate. */
const MARGIN = 1 / 64
/** An estimate that does not halve its change in this many sweeps is given up. */
const PATIENCE = 500

/** Equations that make each lead a mean, or the greatest of some means, of other leads or their negatives. */
export interface Equations {
  readonly size: number
  /** The work of sweeping one side. */
  readonly steps: number
  /**
   * Updates every lead in place, and gives the greatest change. With two sides, `values` holds lower
   * bounds and then upper ones, and each takes the leads that it negates from the other.
   */
  sweep(values: Float64Array, sides: 1 | 2): number
}

/** Leads, with `NaN` for each that is not proved. */
export interface Proved {
  readonly leads: Float64Array
  /** What kept the bounds apart, if some lead is not proved. */
  readonly obstacle: 'stalemate' | 'budget' | null
}

/**
 * Solves the equations and proves the result. `unknowns` has 0 for each lead and `NaN` elsewhere.
 *
 * Bounds that start from -1 and 1 are always sound, but take twice the work. So one side is swept to
 * an estimate, and bounds are guessed closely around it. If sweeping draws each of them strictly
 * inwards, every solution lies between them: a sweep keeps order and stretches no distance, so the
 * lead that lay furthest outside would have to come nearer. Otherwise the wide bounds decide.
 */
export function proveLeads(equations: Equations, unknowns: Float64Array, budget: Budget): Proved {
  const bounds = new Float64Array(2 * equations.size)
  const leads = unknowns
  const error = estimate(equations, leads, budget)
  const radius = Math.max(AIM, 4 * error)
  if (radius <= TOLERANCE && confirm(equations, leads, radius, bounds, budget)) {
    return { leads, obstacle: null }
  }
  return closeIn(equations, leads, bounds, budget)
}

/** Sweeps with up to a third of the budget, and guesses the error from how fast the changes shrink. */
function estimate({ sweep, steps }: Equations, leads: Float64Array, budget: Budget): number {
  const reserve = (2 / 3) * budget.left
  let error = Number.POSITIVE_INFINITY
  let last = 0
  let checked = Number.POSITIVE_INFINITY
  for (let count = 1; 4 * error > AIM && budget.left > reserve && budget.spend(steps); count++) {
    const change = sweep(leads, 1)
    if (change <= NOISE) return change * count
    error = change < last ? (change * change) / (last - change) : Number.POSITIVE_INFINITY
    last = change
    if (count % PATIENCE > 0) continue
    if (change > checked / 2) break
    checked = change
  }
  return error
}

/** Whether every solution is within `radius` of the leads. Takes up to half of the budget. */
function confirm(
  { size, sweep, steps }: Equations,
  leads: Float64Array,
  radius: number,
  bounds: Float64Array,
  budget: Budget,
): boolean {
  surround(leads, radius, bounds)
  const reserve = budget.left / 2
  const inner = radius * (1 - MARGIN)
  while (budget.left > reserve && budget.spend(2 * steps)) {
    const change = sweep(bounds, 2)
    let at = 0
    for (; at < size; at++) {
      const lead = leads[at]!
      // A bound that began on -1 or 1 needs no proof.
      if (bounds[at]! < lead - inner && lead - radius > -1) break
      if (bounds[size + at]! > lead + inner && lead + radius < 1) break
    }
    if (at === size) return true
    if (change <= NOISE) break
  }
  return false
}

/** Narrows the bounds from -1 and 1 until they stop or the budget ends, and keeps the leads that they fix. */
function closeIn(
  { size, sweep, steps }: Equations,
  leads: Float64Array,
  bounds: Float64Array,
  budget: Budget,
): Proved {
  surround(leads, 2, bounds)
  let stopped = false
  while (!stopped && budget.spend(2 * steps)) stopped = sweep(bounds, 2) <= NOISE
  let obstacle: Proved['obstacle'] = null
  for (let at = 0; at < size; at++) {
    const [lower, upper] = [bounds[at]!, bounds[size + at]!]
    const apart = upper - lower > 2 * TOLERANCE
    leads[at] = apart ? Number.NaN : (lower + upper) / 2
    if (apart) obstacle = stopped ? 'stalemate' : 'budget'
  }
  return { leads, obstacle }
}

function surround(leads: Float64Array, radius: number, bounds: Float64Array): void {
  for (let at = 0; at < leads.length; at++) {
    bounds[at] = Math.max(-1, leads[at]! - radius)
    bounds[leads.length + at] = Math.min(1, leads[at]! + radius)
  }
}
