import { fromNodeHeaders } from 'better-auth/node'
import type { FastifyInstance } from 'fastify'
import { type Auth, authOrigin } from './better-auth.ts'

/** better-auth has many more, an admin API among them. None of those is reachable. */
const routes = [
  ['GET', 'get-session'],
  ['POST', 'sign-in/anonymous'],
  ['POST', 'sign-in/email'],
  ['POST', 'sign-up/email'],
  ['POST', 'change-password'],
  ['POST', 'sign-out'],
] as const

export function serveAuth(app: FastifyInstance, auth: Auth): void {
  for (const [method, name] of routes) {
    const url = `/api/auth/${name}`
    app.route({
      method,
      url,
      handler(request) {
        const headers = fromNodeHeaders(request.headers)
        headers.set('content-type', 'application/json')
        const body = method === 'POST' ? JSON.stringify(request.body ?? {}) : undefined
        return auth.handler(new Request(authOrigin + url, { method, headers, body }))
      },
    })
  }
}
