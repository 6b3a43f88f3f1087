import { Readable } from 'node:stream'
import { TRPCError } from '@trpc/server'
import type { FastifyInstance, FastifyRequest } from 'fastify'
import { runThenPause } from '../database/database.ts'
import type { Platform } from '../platform.ts'
import { signedInAsAdmin } from '../requests/procedures.ts'
import type { Admin } from './admin.ts'
import type { SearchPage } from './contract/games.ts'
import { type Filter, filterInput } from './contract/inputs.ts'
import { EXPORT_FORMATS, type ExportFormat } from './export-formats.ts'
import { requireAdmin } from './router.ts'
import { logExport } from './store/audit.ts'
import { prepareSearch, type Search } from './store/search.ts'

const NUMBERS = new Set(['from', 'before', 'minRolls', 'maxRolls'])

function filterOf({ query }: FastifyRequest): Filter {
  const fields = Object.entries(query as Record<string, string>)
    .filter(([, value]) => value !== '')
    .map(([key, value]) => [key, NUMBERS.has(key) ? Number(value) : value])
  const filter = filterInput.safeParse(Object.fromEntries(fields))
  if (filter.success) return filter.data
  throw new TRPCError({ code: 'BAD_REQUEST', cause: filter.error })
}

/** Serves any search as a file. A page is read only when the client has taken the one before. */
export function serveExports(app: FastifyInstance, platform: Platform, admin: Admin): void {
  const { prisma, embedded } = platform.database
  // Live games wait for as long as the embedded database works on one page.
  const pageSize = embedded ? 100 : 500

  async function* lines(search: Search, format: ExportFormat, actorId: string) {
    yield format.head
    let cursor: string | null = null
    do {
      // If this throws the connection is cut, so a partial file never passes for a whole one.
      await requireAdmin(admin, actorId)
      const page: SearchPage = await runThenPause(embedded, () => search(cursor, pageSize))
      yield format.write(page.games)
      cursor = page.nextCursor
    } while (cursor !== null)
  }

  for (const [extension, format] of Object.entries(EXPORT_FORMATS)) {
    app.get(`/api/admin/games.${extension}`, { exposeHeadRoute: false }, async (request, reply) => {
      const caller = signedInAsAdmin(await platform.accounts.identify(request, reply))
      await requireAdmin(admin, caller.id)
      const filter = filterOf(request)
      const search = await prepareSearch(prisma, filter)
      const [found] = (await search(null, 1)).games
      await logExport(prisma, caller.id, { ...filter, format: extension }, found?.code)
      return reply
        .type(format.type)
        .header('content-disposition', `attachment; filename="ladders-games.${extension}"`)
        .send(Readable.from(lines(search, format, caller.id), { objectMode: false }))
    })
  }
}
