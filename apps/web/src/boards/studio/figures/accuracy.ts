import { DEFAULT_ACCURACY } from '@ladders/analysis'
import { stored, useStored } from '../../../browser/stored.ts'

const kept = stored('accuracy', String(DEFAULT_ACCURACY), 'tab')

/** The share of right answers that the studio's figures assume. It is no part of a board. */
export function useAccuracy(): number {
  return Number(useStored(kept) ?? DEFAULT_ACCURACY)
}

export function setAccuracy(accuracy: number): void {
  kept.write(String(accuracy))
}
