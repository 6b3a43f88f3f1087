import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { z } from 'zod'
import { OperatorError } from './operator-error.ts'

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
}

const root = fileURLToPath(new URL('../../../', import.meta.url))

function wholeNumber(max: number) {
  const error = `must be a whole number from 0 to ${max}`
  return z.coerce.number({ error }).int({ error }).min(0, { error }).max(max, { error })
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
    .optional(),
  DATA_DIR: z.string().default('data'),
  WEB_DIR: z.string().default('apps/web/out'),
  METRICS_HOST: z.string().default('127.0.0.1'),
  METRICS_PORT: wholeNumber(65_535).optional(),
  LOG_LEVEL: z.enum(['silent', 'error', 'warn', 'info', 'debug']).default('info'),
})

/** Whether players reach the server through a TLS proxy. */
export function isHttps({ publicUrl }: Pick<Settings, 'publicUrl'>): boolean {
  return publicUrl?.startsWith('https:') ?? false
}

/** Reads settings from environment variables, or throws with every fault named. */
export function readSettings(variables: Record<string, string | undefined>): Settings {
  const given = Object.entries(variables).filter(([, value]) => value?.trim())
  const parsed = environment.safeParse(Object.fromEntries(given))
  if (!parsed.success) {
    const faults = parsed.error.issues.map(({ path, message }) => `${path.join()}: ${message}`)
    throw new OperatorError(`Some settings are invalid.\n  ${faults.join('\n  ')}`)
  }
  const { data } = parsed
  return {
    host: data.HOST ?? (data.LAN ? '0.0.0.0' : '127.0.0.1'),
    port: data.PORT,
    lan: data.LAN,
    publicUrl: data.PUBLIC_URL,
    proxies: data.PROXIES ?? (isHttps({ publicUrl: data.PUBLIC_URL }) ? 1 : 0),
    databaseUrl: data.DATABASE_URL,
    dataDir: resolve(root, data.DATA_DIR),
    webDir: resolve(root, data.WEB_DIR),
    metricsHost: data.METRICS_HOST,
    metricsPort: data.METRICS_PORT,
    logLevel: data.LOG_LEVEL,
  }
}
