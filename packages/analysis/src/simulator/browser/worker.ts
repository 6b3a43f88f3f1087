import { type Batch, playBatch } from '../batch.ts'
import type { Plan } from '../plan.ts'

let plan: Plan | undefined

// The first message is the plan, and each after it a batch.
self.onmessage = ({ data }: MessageEvent<Plan | Batch>) => {
  if (plan) self.postMessage(playBatch(plan, data as Batch))
  else plan = data as Plan
}
