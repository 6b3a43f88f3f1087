// Pages load this too, so it holds nothing of Node's.
import { detailsOf, retryDelayAfter } from './retries.ts'

/** Whom to tell how following goes. */
export interface ConnectionOptions {
  /** The last view may be out of date, until the next comes. Following goes on by itself. */
  onInterrupted?: ((error: unknown) => void) | undefined
  /** Following has ended, because the server refuses it or was never reached. */
  onError(error: unknown): void
  /** Following has ended, because the socket was closed on this side. */
  onClose?: (() => void) | undefined
}

/** What a tRPC subscription is given. */
export interface Observer<Data> {
  onData(data: Data): void
  onError(error: unknown): void
  onStopped(): void
  onComplete(): void
  onConnectionStateChange(state: { readonly error: unknown }): void
}

interface Source<Data> {
  subscribe(observer: Observer<Data>): { unsubscribe(): void }
  /** `fail` ends the following, as for data that cannot be used. */
  receive(data: Data, fail: (error: unknown) => void): void
  /** Whether subscribing again will help after a refusal that is not `retryable`. */
  recovers?(refusal: string | undefined): boolean
}

/** Subscribes again whenever that may help, until the function that it gives is called. */
export function keepSubscribed<Data>(source: Source<Data>, options: ConnectionOptions): () => void {
  let subscription: { unsubscribe(): void } | undefined
  let retry: ReturnType<typeof setTimeout> | undefined
  /** Grows when a subscription is given up, so that whatever it still delivers is ignored. */
  let attempt = 0

  function subscribe(): void {
    const own = attempt
    const whileCurrent =
      <Value>(handle: (value: Value) => void) =>
      (value: Value) => {
        if (own === attempt) handle(value)
      }
    subscription = source.subscribe({
      onData: whileCurrent((data) => source.receive(data, fail)),
      onError: whileCurrent(recover),
      // The server's `stopped` comes first. Without it, a subscription completes on closing.
      onStopped: whileCurrent<void>(() =>
        subscribeLater(new Error('The server ended the subscription.')),
      ),
      onComplete: whileCurrent<void>(() => {
        stop()
        options.onClose?.()
      }),
      onConnectionStateChange: whileCurrent(({ error }) => {
        if (error) options.onInterrupted?.(error)
      }),
    })
  }

  function recover(error: unknown): void {
    const details = detailsOf(error)
    const refusal = details?.refusal.code
    const mayPass = details?.retryable && refusal !== 'too-many-guesses'
    if (source.recovers?.(refusal) || mayPass) subscribeLater(error)
    else fail(error)
  }

  function subscribeLater(error: unknown): void {
    stop()
    retry = setTimeout(subscribe, retryDelayAfter(error))
    options.onInterrupted?.(error)
  }

  function fail(error: unknown): void {
    stop()
    options.onError(error)
  }

  function stop(): void {
    attempt++
    clearTimeout(retry)
    subscription?.unsubscribe()
  }

  subscribe()
  return stop
}
