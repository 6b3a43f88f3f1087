import pg from 'pg'

/** What a kind of database provides: connections, and one that hears notifications. */
export interface Connections {
  readonly pool: pg.Pool
  /** False for a while after a write was refused for a cause that a query does not show. */
  isWritable(): boolean
  /** The room left on the embedded database's disk. A server's disk cannot be seen: `null`. */
  freeBytes(): number | null
  /** Resolves once notifications on the channel are heard, or will be on reconnection. */
  listen(channel: string): Promise<void>
  /** Runs work that may take long, such as a migration, on one connection. */
  withClient<Value>(work: (client: pg.ClientBase) => Promise<Value>): Promise<Value>
  close(): Promise<void>
}

/** Where a kind of database reports what its listening connection hears. */
export interface NotificationSink {
  onNotification(notification: pg.Notification): void
  /** The connection is back after a gap, in which notifications may have been lost. */
  onResume(): void
}

/**
 * A pool that keeps a connection after a refused statement. `pg.Pool.query` would discard it,
 * which costs a server a new process for each conflict, and the embedded database has only one.
 */
export function createPool(
  config: pg.PoolConfig,
  onRefusal?: (error: pg.DatabaseError) => void,
): pg.Pool {
  const pool = new pg.Pool(config)
  // A broken connection also fails its query, which is where it is handled.
  pool.on('error', () => {})
  pool.on('connect', (client) => client.on('error', () => {}))
  pool.query = (async (query: pg.QueryConfig, values?: unknown[]) => {
    const client = await pool.connect()
    let broken = false
    try {
      return await client.query(query, values)
    } catch (error) {
      broken = !(error instanceof Error && 'severity' in error && error.severity === 'ERROR')
      if (error instanceof pg.DatabaseError) onRefusal?.(error)
      throw error
    } finally {
      client.release(broken)
    }
  }) as pg.Pool['query']
  return pool
}
