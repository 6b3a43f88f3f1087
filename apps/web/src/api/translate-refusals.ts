import type { AppRouter } from '@ladders/api'
import type { TRPCLink } from '@trpc/client'
import { observable } from '@trpc/server/observable'
import { translated } from '../language/late-faults.ts'

/** Puts each refusal's `message` into the page's language before any screen hears of it. */
export const translateRefusals: TRPCLink<AppRouter> =
  () =>
  ({ op, next }) =>
    observable((observer) => {
      let listening = true
      const call = next(op).subscribe({
        next: observer.next,
        complete: observer.complete,
        async error(error) {
          const { data } = error
          if (data?.refusal) Object.assign(data, { refusal: await translated(data.refusal) })
          if (listening) observer.error(error)
        },
      })
      return () => {
        listening = false
        call.unsubscribe()
      }
    })
