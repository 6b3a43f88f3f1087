import { workerData } from 'piscina'
import { type Batch, playBatch } from '../batch.ts'
import type { Counts } from '../counter.ts'
import type { Plan } from '../plan.ts'

export default function play(batch: Batch): Counts {
  return playBatch(workerData as Plan, batch)
}
