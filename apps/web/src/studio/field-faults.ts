import { type Context, createContext, use, useCallback, useEffect, useState } from 'react'

/** Counts a fault, until the function that it gives is called. */
type Report = (fault: string) => () => void

/** Goes round some fields, with the `report` of `useFieldFaults` as its value. */
export const FieldFaults: Context<Report | null> = createContext<Report | null>(null)

/** The first fault that any field holds. While there is one, the values are not those on screen. */
export function useFieldFaults(): [fault: string | undefined, report: Report] {
  const [faults, setFaults] = useState<readonly { fault: string }[]>([])
  const report = useCallback((fault: string) => {
    const entry = { fault }
    setFaults((others) => [...others, entry])
    return () => setFaults((all) => all.filter((other) => other !== entry))
  }, [])
  return [faults[0]?.fault, report]
}

/** Tells the nearest `FieldFaults` what is wrong with a field, in a sentence that names it. */
export function useFieldFault(fault: string | undefined): void {
  const report = use(FieldFaults)
  useEffect(() => (fault === undefined ? undefined : report?.(fault)), [fault, report])
}
