import type pg from 'pg'
import { OperatorError } from '../operator/errors.ts'

const OLDEST_VERSION = 14
const CREATE = 'createdb --owner=ROLE --encoding=UTF8 --locale=C --template=template0 NAME'

/** By an error's code, or by its message where the driver gives it none. The first match counts. */
const REMEDIES: readonly (readonly [cause: RegExp, remedy: string])[] = [
  [
    /^\w*(SELF_SIGNED|UNABLE_TO_VERIFY|UNABLE_TO_GET_ISSUER)/,
    "Add sslrootcert=FILE to it, with the server's certificate or its issuer's, or use sslmode=no-verify to encrypt without checking.",
  ],
  [/^ERR_TLS_CERT_ALTNAME_INVALID/, 'Use the host name on the certificate.'],
  [/does not support SSL/, 'Turn on ssl on that server, or leave out sslmode.'],
  [/^(ENOENT|EACCES): .* open /, 'Give the whole path of a file that this user can read.'],
  [/^3D000/, `Create it: ${CREATE}`],
  [
    /^(28|ERR_INVALID_URL)|SASL|URI malformed/,
    'Check its user and password, and percent-encode any symbols.',
  ],
]

function remedyFor(cause: string): string {
  const [, remedy] = REMEDIES.find(([pattern]) => pattern.test(cause)) ?? []
  return remedy ?? 'Check it, and that the server is running.'
}

/** One line on why a PostgreSQL server could not be reached, with the remedy. */
export function cannotConnect({ message, code = '' }: NodeJS.ErrnoException): OperatorError {
  const cause = (message || code).replace(/\.?\s*$/, '')
  return new OperatorError(`Cannot use DATABASE_URL: ${cause}. ${remedyFor(`${code}: ${cause}`)}`)
}

/** What decides whether Ladders can keep its data in a database. */
export interface DatabaseFacts {
  readonly version: number
  readonly encoding: string
  readonly role: string
  readonly name: string
  readonly mayCreate: boolean
  /** Who owns Ladders' tables, if that is a role whose rights this one lacks. */
  readonly otherOwner: string | null
}

/** Why a database will not do, with the remedy, or `null` if it will. */
export function faultOf(facts: DatabaseFacts): string | null {
  const { version, encoding, role, name, mayCreate, otherOwner } = facts
  if (version < OLDEST_VERSION) {
    return `The server is PostgreSQL ${version}. Upgrade it to ${OLDEST_VERSION} or later.`
  }
  if (encoding !== 'UTF8') {
    return `The database ${name} is in ${encoding}, which cannot hold every name. Use one made with: ${CREATE.replace('ROLE', role)}`
  }
  if (otherOwner !== null) {
    return `The tables in ${name} belong to the role ${otherOwner}. Connect as that role, or run in psql: GRANT "${otherOwner}" TO "${role}"`
  }
  if (mayCreate) return null
  return `The role ${role} may not create tables in ${name}. As a superuser, run in psql: ALTER DATABASE "${name}" OWNER TO "${role}"`
}

/** Refuses a database that would fail later, and less clearly. */
export async function checkSuitable(client: pg.ClientBase): Promise<void> {
  const { rows } = await client.query<DatabaseFacts>(`
    SELECT current_setting('server_version_num')::int / 10000 AS version,
      current_setting('server_encoding') AS encoding,
      current_user::text AS role, current_database()::text AS name,
      coalesce(has_schema_privilege(current_schema(), 'CREATE'), false) AS "mayCreate",
      (SELECT pg_get_userbyid(relowner)::text FROM pg_class
        WHERE oid = to_regclass('_prisma_migrations') AND NOT pg_has_role(relowner, 'USAGE')
      ) AS "otherOwner"`)
  const fault = faultOf(rows[0]!)
  if (fault !== null) throw new OperatorError(`Cannot use DATABASE_URL: ${fault}`)
}
