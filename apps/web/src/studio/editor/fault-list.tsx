import type { ReactNode } from 'react'
import { Button } from '../../design/button.tsx'
import { edit } from '../draft/store.ts'
import type { Fault } from './faults.ts'

/** Every fault in full, each with the taps that mend it. */
export function FaultList({ faults }: { faults: readonly Fault[] }): ReactNode {
  if (faults.length === 0) return null
  return (
    <section aria-label="Faults" className="rounded-3xl bg-berry-soft p-4 max-lg:-order-1">
      <h2 className="text-berry text-lg">
        {faults.length === 1 ? 'One thing' : `${faults.length} things`} to mend before you play
      </h2>
      <ul className="flex max-h-72 flex-col gap-3 overflow-y-auto p-1 -mx-1">
        {faults.map(({ message, mends }, index) => (
          <li key={index} className="flex flex-col gap-1.5">
            <p className="font-semibold leading-snug">{message}</p>
            <div className="flex flex-wrap gap-2">
              {mends.map(({ label, change }) => (
                <Button
                  key={label}
                  size="small"
                  className="max-w-full"
                  onClick={() => edit(change)}
                >
                  {label}
                </Button>
              ))}
            </div>
          </li>
        ))}
      </ul>
    </section>
  )
}
