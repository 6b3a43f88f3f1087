/** A chance in whole per cent, which is never rounded to "certain" or "impossible". */
export function chanceWords(chance: number): string {
  if (chance > 0 && chance < 0.005) return '<1%'
  if (chance < 1 && chance >= 0.995) return '>99%'
  return `${Math.round(chance * 100)}%`
}
