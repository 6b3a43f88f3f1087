import type { Budget } from '../../budget.ts'
import { type Equations, estimate, NOISE, PATIENCE } from './estimate.ts'

/** How far a lead may be out: as aimed for, and at the most. A chance is out by half as much. */
const AIM = 2e-12
const TOLERANCE = 2e-9
/** A bound has moved if it moves by more than this, and by more than the noise of each sweep besides. */
const MARGIN = 3e-14

/** Leads, with `NaN` for each that is not proved. */
export interface Proved {
  readonly leads: Float64Array
  /** What kept the bounds apart, if some lead is not proved. */
  readonly obstacle: 'stalemate' | 'budget' | null
}

/**
 * Solves the equations and proves the result. `leads` starts as any guess, with `NaN` where no lead is.
 *
 * Bounds that start from -1 and 1 are always sound, but take twice the work. So one side is swept to
 * an estimate, and bounds are guessed closely around it. If sweeping draws each of them strictly
 * inwards, every solution lies between them: a sweep keeps order and stretches no distance, so the
 * lead that lay furthest outside would have to come nearer. Otherwise the wide bounds decide.
 */
export function proveLeads(equations: Equations, leads: Float64Array, budget: Budget): Proved {
  const bounds = new Float64Array(2 * equations.size)
  const error = estimate(equations, leads, AIM / 4, bounds, budget)
  const proved =
    (error <= AIM && confirm(equations, leads, AIM, bounds, budget)) ||
    (error <= TOLERANCE && confirm(equations, leads, TOLERANCE, bounds, budget))
  return proved ? { leads, obstacle: null } : closeIn(equations, leads, bounds, budget)
}

/** Whether every solution is within `radius` of the leads. Takes up to half of the budget. */
function confirm(
  { size, sweep }: Equations,
  leads: Float64Array,
  radius: number,
  bounds: Float64Array,
  budget: Budget,
): boolean {
  surround(leads, radius, bounds)
  const reserve = budget.left / 2
  for (let count = 1; count <= PATIENCE && budget.left > reserve; count++) {
    const change = sweep(bounds, 2, budget)
    if (change === null) break
    const inner = radius - MARGIN - count * NOISE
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

/** Narrows the bounds from -1 and 1 until they stop or cannot within the budget, and keeps the leads that they fix. */
function closeIn(
  { size, sweep }: Equations,
  leads: Float64Array,
  bounds: Float64Array,
  budget: Budget,
): Proved {
  surround(leads, 2, bounds)
  let stopped = false
  let checked = Number.POSITIVE_INFINITY
  for (let count = 1; !stopped; count++) {
    const before = budget.left
    const change = sweep(bounds, 2, budget)
    if (change === null) break
    stopped = change <= NOISE
    if (count % PATIENCE > 0) continue
    const sweepsLeft = budget.left / (before - budget.left)
    if (change * (change / checked) ** (sweepsLeft / PATIENCE) > AIM) break
    checked = change
  }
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
