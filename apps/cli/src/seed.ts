/** A seed for a run that was given none. Reports show it, so that the run can be repeated. */
export function freshSeed(): string {
  return Math.random().toString(36).slice(2, 10)
}
