import type { AppRouter } from '@ladders/api'
import { createTRPCClient, createWSClient, type TRPCClient, wsLink } from '@trpc/client'
import { translateRefusals } from './translate-refusals.ts'

/** A connection for subscriptions. It keeps the caller that it opened with. */
export interface Socket {
  readonly api: TRPCClient<AppRouter>
  close(): void
}

/** Reconnects by itself, and notices within seconds when the server has gone silent. */
export function openSocket(): Socket {
  const client = createWSClient({
    url: `${location.origin.replace('http', 'ws')}/trpc`,
    WebSocket: promptlyClosing(),
    keepAlive: { enabled: true, intervalMs: 5000, pongTimeoutMs: 4000 },
    // The jitter spreads out the browsers that all lost one server.
    retryDelayMs: (attempt) => Math.min(attempt * 400, 2000) * (0.5 + Math.random()),
  })
  return {
    api: createTRPCClient<AppRouter>({ links: [translateRefusals, wsLink({ client })] }),
    close: () => void client.close(),
  }
}

/**
 * When a ping goes unanswered, tRPC closes the socket and waits for its `close` event. A browser
 * first waits for the server to agree, for 20 s or more on a dead link, so the event is sent at once.
 */
function promptlyClosing(): typeof WebSocket {
  return class extends WebSocket {
    override close(code?: number): void {
      const wasOpen = this.readyState === this.OPEN
      super.close(code)
      if (!wasOpen) return
      this.addEventListener(
        'close',
        (late) => late.isTrusted && late.stopImmediatePropagation(),
        true,
      )
      setTimeout(() => this.dispatchEvent(new CloseEvent('close', { code: 1006 })))
    }
  }
}
