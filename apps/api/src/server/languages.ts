import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { languages } from '@ladders/text/languages'
import { parseCookie, stringifySetCookie } from 'cookie'
import type { FastifyReply, FastifyRequest } from 'fastify'
import Negotiator from 'negotiator'

const COOKIE = { name: 'language', maxAge: 365 * 24 * 60 * 60, path: '/', sameSite: 'lax' } as const

const folderOf = (tag: string) => (tag === 'en' ? '' : `/lang/${tag}`)

/**
 * The folder, within the built pages, of a visitor's language: the one chosen in the menu, or else
 * the browser's favourite among those that were built, or else English.
 */
export function siteFor(root: string, request: FastifyRequest, reply: FastifyReply): string {
  reply.header('vary', 'accept-language, cookie')
  const chosen = parseCookie(request.headers.cookie ?? '')[COOKIE.name]
  const tags = languages.map(({ tag }) => tag)
  const wanted = [...tags.filter((tag) => tag === chosen), ...new Negotiator(request).languages(tags)]
  const tag = wanted.find((each) => existsSync(join(root, folderOf(each)))) ?? 'en'
  // Safari keeps a cookie that a script has set for only a week.
  if (tag === chosen) reply.header('set-cookie', stringifySetCookie({ ...COOKIE, value: tag }))
  return folderOf(tag)
}
