import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import { parseCookie, stringifySetCookie } from 'cookie'
import type { FastifyReply, FastifyRequest } from 'fastify'
import Negotiator from 'negotiator'

const COOKIE = { name: 'language', maxAge: 365 * 24 * 60 * 60, path: '/', sameSite: 'lax' } as const

/**
 * The folder, within the built pages, of a visitor's language: the one chosen in the menu, or else
 * the browser's favourite among those that were built, or else English, which is at the root.
 */
export async function siteFor(
  root: string,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<string> {
  // Read each time, since the pages may be rebuilt under a running server.
  const tags = ['en', ...(await readdir(join(root, 'lang')).catch(() => []))]
  const cookie = parseCookie(request.headers.cookie ?? '')[COOKIE.name]
  const chosen = tags.find((tag) => tag === cookie)
  reply.header('vary', 'accept-language, cookie')
  // Safari keeps a cookie that a script has set for only a week.
  if (chosen) reply.header('set-cookie', stringifySetCookie({ ...COOKIE, value: chosen }))
  const tag = chosen ?? new Negotiator(request).language(tags) ?? 'en'
  return tag === 'en' ? '' : `/lang/${tag}`
}
