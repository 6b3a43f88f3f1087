/** SQLSTATE classes and codes for a lost connection, a shutdown, a failing disk or exhausted resources. */
const postgresCodes = /^(08...|53...|57P0.|58030|25006)$/
/** Prisma's codes for a server that is unreachable, too slow, gone, or out of connections. */
const prismaCodes = /^P(1001|1002|1008|1017|2024|2028|2037)$/
const socketCodes = /^(ECONN\w+|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENETUNREACH|ENOTFOUND|EAI_AGAIN)$/
/** The errors that node-postgres raises itself have no code. */
const driverMessages =
  /Connection terminated|timeout exceeded when trying to connect|is not queryable|timeout expired/
const adapterKinds = /^(DatabaseNotReachable|ConnectionClosed|SocketTimeout|TooManyConnections)$/

/** Whether an error, or what caused it, says that the database is away rather than that we erred. */
export function isOutage(error: unknown): boolean {
  if (typeof error !== 'object' || error === null) return false
  const { code, originalCode, kind, message, cause, meta, driverAdapterError } = error as Record<
    string,
    unknown
  >
  const id = String(originalCode ?? code)
  return (
    [postgresCodes, prismaCodes, socketCodes].some((codes) => codes.test(id)) ||
    adapterKinds.test(String(kind)) ||
    (code === undefined && driverMessages.test(String(message))) ||
    [cause, meta, driverAdapterError].some(isOutage)
  )
}
