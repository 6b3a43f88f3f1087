import { fileURLToPath } from 'node:url'

// This module lies directly in src/ or dist/, in a release's bundle too, where others move.

/** The checkout, or the unpacked release. Relative paths in settings start here. */
export const root: string = fileURLToPath(new URL('../../../', import.meta.url))

export const migrationsFolder: URL = new URL('../prisma/migrations/', import.meta.url)
