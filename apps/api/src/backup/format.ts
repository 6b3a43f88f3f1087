import type pg from 'pg'
import { z } from 'zod'

/**
 * A backup is gzipped JSON Lines: this header, then batches of rows. It names the migrations that
 * its rows fit, so any later release can build that schema, load them, and migrate on.
 */
export const headerSchema = z.object({
  format: z.literal('ladders-backup'),
  version: z.literal(1),
  migrations: z.array(z.object({ name: z.string(), checksum: z.string() })),
})

/** Each row is in PostgreSQL's own text form, which keeps every type exactly. */
export const batchSchema = z.object({ table: z.string(), rows: z.array(z.string()) })

export type Header = z.infer<typeof headerSchema>
export type Batch = z.infer<typeof batchSchema>

/** The tables that hold data, by name, each with the quoted columns that can be written. */
export async function dataTables(client: pg.ClientBase): Promise<Map<string, string>> {
  const { rows } = await client.query<{ name: string; columns: string }>(`
    SELECT relname AS name, string_agg(quote_ident(attname), ', ' ORDER BY attnum) AS columns
    FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
    WHERE relnamespace = current_schema()::regnamespace AND relkind = 'r'
      AND relname <> '_prisma_migrations' AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
    GROUP BY relname ORDER BY relname`)
  return new Map(rows.map(({ name, columns }) => [name, columns]))
}
