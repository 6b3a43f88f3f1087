import { createHash } from 'node:crypto'
import type { IncomingHttpHeaders } from 'node:http'
import { parseCookies } from 'better-auth/cookies'
import { isHttps, type Settings } from '../operator/settings.ts'
import { SESSION_DAYS } from './store.ts'

const DAY_MS = 86_400_000

/**
 * The cookie that carries a session, as `TOKEN.DAY`, where the day is that of its renewal.
 *
 * A browser shares cookies among all the ports of a host, and among the databases that one port
 * serves in turn. So each database at each address writes a name of its own, and replaces nobody
 * else's. It reads them all, which lets a session follow its database to another port.
 */
export class SessionCookies {
  readonly #secret: string
  readonly #publicUrl: string | undefined
  /** Browsers drop `Secure` cookies that arrive over plain HTTP. */
  readonly #secure: boolean
  readonly #prefix: string

  constructor(secret: string, settings: Settings) {
    this.#secret = secret
    this.#publicUrl = settings.publicUrl
    this.#secure = isHttps(settings)
    this.#prefix = this.#secure ? '__Secure-ladders' : 'ladders'
  }

  /** The values of the session cookies in a request, this server's own first. */
  read(headers: IncomingHttpHeaders): string[] {
    if (headers.cookie === undefined) return []
    const own = this.#nameFor(headers)
    return [...parseCookies(headers.cookie)]
      .filter(([name]) => name.startsWith(this.#prefix) && name.endsWith('.session_token'))
      .sort(([a], [b]) => Number(b === own) - Number(a === own))
      .map(([, value]) => value)
  }

  /** Whether a request has this server's cookie for a session, as it would be written today. */
  isCurrent(headers: IncomingHttpHeaders, token: string): boolean {
    return parseCookies(headers.cookie ?? '').get(this.#nameFor(headers)) === valueFor(token)
  }

  /** The `Set-Cookie` that answers a request with a session, or with `null` takes it away. */
  write(headers: IncomingHttpHeaders, token: string | null): string {
    const [value, days] = token === null ? ['', 0] : [valueFor(token), SESSION_DAYS]
    const cookie = `${this.#nameFor(headers)}=${value}; Max-Age=${(days * DAY_MS) / 1000}`
    return `${cookie}; Path=/; HttpOnly; SameSite=Lax${this.#secure ? '; Secure' : ''}`
  }

  #nameFor({ host }: IncomingHttpHeaders): string {
    const server = createHash('sha256').update(`${this.#secret} ${this.#publicUrl ?? host}`)
    return `${this.#prefix}-${server.digest('hex').slice(0, 8)}.session_token`
  }
}

function valueFor(token: string): string {
  return `${token}.${Math.floor(Date.now() / DAY_MS)}`
}
