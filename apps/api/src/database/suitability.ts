import type pg from 'pg'
import { OperatorError } from '../operator-error.ts'

const OLDEST_VERSION = 14
const CREATE = 'createdb --owner=ROLE --encoding=UTF8 --locale=C --template=template0 NAME'

const UNTRUSTED_CERTIFICATE = /SELF_SIGNED|UNABLE_TO_VERIFY|UNABLE_TO_GET_ISSUER/

function remedyFor(code: string): string {
  if (UNTRUSTED_CERTIFICATE.test(code)) {
    return "Add sslrootcert=FILE to it, with the server's certificate or its issuer's, or use sslmode=no-verify to encrypt without checking."
  }
  if (code === 'ERR_TLS_CERT_ALTNAME_INVALID') return 'Use the host name on the certificate.'
  if (code === '3D000') return `Create it: ${CREATE}`
  if (code.startsWith('28')) return 'Check its user and password, and percent-encode any symbols.'
  return 'Check it, and that the server is running.'
}

/** One line on why a PostgreSQL server could not be reached, with the remedy. */
export function cannotConnect({ message, code = '' }: NodeJS.ErrnoException): OperatorError {
  const cause = (message || code).replace(/\.?\s*$/, '')
  return new OperatorError(`Cannot use DATABASE_URL: ${cause}. ${remedyFor(code)}`)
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
