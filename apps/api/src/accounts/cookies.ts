import { createHash, createHmac, randomBytes } from 'node:crypto'
import type { IncomingHttpHeaders } from 'node:http'
import { parseCookies } from 'better-auth/cookies'
import { constantTimeEqual } from 'better-auth/crypto'
import { isHttps, type Settings } from '../operator/settings.ts'
import { SESSION_DAYS } from './store.ts'

const DAY_MS = 86_400_000

/**
 * A browser shares cookies among all the ports of a host, and among the databases that one port
 * serves in turn. So each database at each address writes a name of its own, and replaces nobody
 * else's.
 */
class OwnCookie {
  readonly #secret: string
  readonly #publicUrl: string | undefined
  /** Browsers drop `Secure` cookies that arrive over plain HTTP. */
  readonly #secure: boolean
  readonly #prefix: string
  readonly #kind: string
  readonly #path: string

  constructor(secret: string, settings: Settings, kind: string, path: string) {
    this.#secret = secret
    this.#publicUrl = settings.publicUrl
    this.#secure = isHttps(settings)
    this.#prefix = this.#secure ? '__Secure-ladders' : 'ladders'
    this.#kind = kind
    this.#path = path
  }

  read(headers: IncomingHttpHeaders): string | undefined {
    return parseCookies(headers.cookie ?? '').get(this.#nameFor(headers))
  }

  /** The values of every server's cookie of this kind, this server's own first. */
  readAll(headers: IncomingHttpHeaders): string[] {
    if (headers.cookie === undefined) return []
    const own = this.#nameFor(headers)
    return [...parseCookies(headers.cookie)]
      .filter(([name]) => name.startsWith(this.#prefix) && name.endsWith(`.${this.#kind}`))
      .sort(([a], [b]) => Number(b === own) - Number(a === own))
      .map(([, value]) => value)
  }

  /** The `Set-Cookie` that answers a request with a value, or with `null` takes it away. */
  write(headers: IncomingHttpHeaders, value: string | null): string {
    const seconds = value === null ? 0 : (SESSION_DAYS * DAY_MS) / 1000
    const cookie = `${this.#nameFor(headers)}=${value ?? ''}; Max-Age=${seconds}`
    return `${cookie}; Path=${this.#path}; HttpOnly; SameSite=Lax${this.#secure ? '; Secure' : ''}`
  }

  #nameFor({ host }: IncomingHttpHeaders): string {
    const server = createHash('sha256').update(`${this.#secret} ${this.#publicUrl ?? host}`)
    return `${this.#prefix}-${server.digest('hex').slice(0, 8)}.${this.#kind}`
  }
}

/**
 * The cookie that carries a session, as `TOKEN.DAY`, where the day is that of its renewal. Those of
 * other servers are read too, which lets a session follow its database to another port.
 */
export class SessionCookies {
  readonly #cookie: OwnCookie

  constructor(secret: string, settings: Settings) {
    this.#cookie = new OwnCookie(secret, settings, 'session_token', '/')
  }

  /** The values of the session cookies in a request, this server's own first. */
  read(headers: IncomingHttpHeaders): string[] {
    return this.#cookie.readAll(headers)
  }

  /** Whether a request has this server's cookie for a session, as it would be written today. */
  isCurrent(headers: IncomingHttpHeaders, token: string): boolean {
    return this.#cookie.read(headers) === valueFor(token)
  }

  /** The `Set-Cookie` that answers a request with a session, or with `null` takes it away. */
  write(headers: IncomingHttpHeaders, token: string | null): string {
    return this.#cookie.write(headers, token === null ? null : valueFor(token))
  }
}

function valueFor(token: string): string {
  return `${token}.${Math.floor(Date.now() / DAY_MS)}`
}

/** A shared browser is known to this many accounts, the last that signed in there. */
const MOST_MARKS = 10
const MARK = /\b[0-9a-f]{16}-[0-9a-f]{32}\b/g

/**
 * The cookie that outlasts a session, and shows that an email's password has been given in this
 * browser. It holds a mark for each email, as `NONCE-SIGNATURE`. A mark signs nobody in.
 */
export class KnownBrowsers {
  readonly #secret: string
  readonly #cookie: OwnCookie

  constructor(secret: string, settings: Settings) {
    this.#secret = secret
    this.#cookie = new OwnCookie(secret, settings, 'known_browser', '/api/auth')
  }

  /** The mark that a request's browser was given for an email, if any. */
  markOf(headers: IncomingHttpHeaders, email: string): string | undefined {
    return this.#marksIn(headers).find((mark) =>
      constantTimeEqual(mark, this.#markFor(mark.split('-')[0]!, email)),
    )
  }

  /** The `Set-Cookie` that gives a browser a new mark for an email, in place of any that it had. */
  remember(headers: IncomingHttpHeaders, email: string): string {
    const old = this.markOf(headers, email)
    const others = this.#marksIn(headers).filter((mark) => mark !== old)
    const marks = [this.#markFor(randomBytes(8).toString('hex'), email), ...others]
    return this.#cookie.write(headers, marks.slice(0, MOST_MARKS).join('.'))
  }

  /** The `Set-Cookie` that takes all of a browser's marks away. */
  forget(headers: IncomingHttpHeaders): string {
    return this.#cookie.write(headers, null)
  }

  #marksIn(headers: IncomingHttpHeaders): string[] {
    return this.#cookie.read(headers)?.match(MARK)?.slice(0, MOST_MARKS) ?? []
  }

  #markFor(nonce: string, email: string): string {
    const signature = createHmac('sha256', this.#secret).update(`known browser ${nonce} ${email}`)
    return `${nonce}-${signature.digest('hex').slice(0, 32)}`
  }
}
