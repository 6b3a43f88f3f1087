import { existsSync, readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { parseEnv } from 'node:util'
import { z } from 'zod'
import { root } from '../paths.ts'
import { OperatorError } from './errors.ts'

/** Everything that an operator can set. See docs/running-a-server.md. */
export interface Settings {
  readonly host: string
  readonly port: number
  /** Whether links should carry this machine's address on the local network. */
  readonly lan: boolean
  /** The origin at which players reach the server, when a proxy stands in front. */
  readonly publicUrl: string | undefined
  /** How many proxies stand between players and the server. */
  readonly proxies: number
  readonly databaseUrl: string | undefined
  readonly dataDir: string
  readonly webDir: string
  readonly metricsHost: string
  readonly metricsPort: number | undefined
  readonly logLevel: string
  /** Whom people can ask about their data, as the privacy page shows it. */
  readonly contact: string | undefined
  /** How long a game is kept after it has ended. For ever, if unset. */
  readonly keepGamesDays: number | undefined
}

type Variables = Record<string, string | undefined>

const LOOPBACK = /^(localhost|::1|127(\.\d+){3})$/

function wholeNumber(max: number, min = 0) {
  const error = `must be a whole number from ${min} to ${max}`
  return z.coerce.number({ error }).int({ error }).min(min, { error }).max(max, { error })
}

/** node-postgres checks the certificate in these modes too, but warns at length about their names. */
function withPlainSslMode(url: string): string {
  if (url.includes('uselibpqcompat=true')) return url
  return url.replace(/([?&]sslmode=)(prefer|require|verify-ca)\b/, '$1verify-full')
}

const origin = z
  .url({ protocol: /^https?$/, error: 'must be like https://ladders.example.org', abort: true })
  .refine((url) => new URL(url).href === `${new URL(url).origin}/`, 'must have no path')
  .transform((url) => new URL(url).origin)

const environment = z.object({
  HOST: z.string().optional(),
  PORT: wholeNumber(65_535).default(3000),
  LAN: z.stringbool({ error: 'must be true or false' }).default(false),
  PUBLIC_URL: origin.optional(),
  PROXIES: wholeNumber(8).optional(),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must be like postgres://user:password@host/database')
    .transform(withPlainSslMode)
    .optional(),
  DATA_DIR: z.string().default('data'),
  WEB_DIR: z.string().default('apps/web/out'),
  METRICS_HOST: z.string().default('127.0.0.1'),
  METRICS_PORT: wholeNumber(65_535).optional(),
  LOG_LEVEL: z
    .enum(['silent', 'error', 'warn', 'info', 'debug'], {
      error: 'must be silent, error, warn, info or debug',
    })
    .default('info'),
  CONTACT: z.string().trim().max(300, 'must have at most 300 characters').optional(),
  KEEP_GAMES_DAYS: wholeNumber(36_500, 1).optional(),
})

/** Whether players reach the server through a TLS proxy. */
export function isHttps({ publicUrl }: Pick<Settings, 'publicUrl'>): boolean {
  return publicUrl?.startsWith('https:') ?? false
}

function given(variables: Variables): Variables {
  return Object.fromEntries(Object.entries(variables).filter(([, value]) => value?.trim()))
}

/**
 * A misspelt name would go unnoticed, and lose the setting. Lines are parsed one by one, since
 * `parseEnv` takes a line that has no `=` for the start of the next one's name.
 */
function readSettingsFile(file: string): Variables {
  const lines = new TextDecoder().decode(readFileSync(file)).split('\n')
  const entries = lines.flatMap((line, index) => {
    if (/^\s*(#|$)/.test(line)) return []
    const [entry] = Object.entries(parseEnv(line.trim()))
    if (entry !== undefined && Object.hasOwn(environment.shape, entry[0])) return [entry]
    const names = Object.keys(environment.shape).join(', ')
    throw new OperatorError(
      `Line ${index + 1} of ${file} is not a setting. Write NAME=VALUE, with one of: ${names}.`,
    )
  })
  return Object.fromEntries(entries)
}

/**
 * The settings of the server and of its commands: the environment's, and under them the file's.
 * An environment that names a database replaces both of the file's ways of naming one.
 */
export function loadSettings(variables: Variables): Settings {
  const own = given(variables)
  const file = resolve(root, own.SETTINGS_FILE ?? 'ladders.env')
  if (own.SETTINGS_FILE === undefined && !existsSync(file)) return readSettings(own)
  const kept = readSettingsFile(file)
  const { DATA_DIR, DATABASE_URL } = own
  const database = (DATA_DIR ?? DATABASE_URL) !== undefined && { DATA_DIR, DATABASE_URL }
  return readSettings({ ...kept, ...own, ...database })
}

/** Reads settings from variables, or throws with every fault named. */
export function readSettings(variables: Variables): Settings {
  const parsed = environment.safeParse(given(variables))
  if (!parsed.success) {
    const faults = parsed.error.issues.map(({ path, message }) => `${path.join()}: ${message}`)
    throw new OperatorError(`Some settings are invalid.\n  ${faults.join('\n  ')}`)
  }
  const { data } = parsed
  const host = data.HOST ?? (data.LAN ? '0.0.0.0' : '127.0.0.1')
  // On any other interface a client could come straight in, and claim any address.
  const onlyByProxy = isHttps({ publicUrl: data.PUBLIC_URL }) && LOOPBACK.test(host)
  return {
    host,
    port: data.PORT,
    lan: data.LAN,
    publicUrl: data.PUBLIC_URL,
    proxies: data.PROXIES ?? (onlyByProxy ? 1 : 0),
    databaseUrl: data.DATABASE_URL,
    dataDir: resolve(root, data.DATA_DIR),
    webDir: resolve(root, data.WEB_DIR),
    metricsHost: data.METRICS_HOST,
    metricsPort: data.METRICS_PORT,
    logLevel: data.LOG_LEVEL,
    contact: data.CONTACT,
    keepGamesDays: data.KEEP_GAMES_DAYS,
  }
}
