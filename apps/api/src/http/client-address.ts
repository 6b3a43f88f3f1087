import type { IncomingMessage } from 'node:http'
import proxyAddress from '@fastify/proxy-addr'
import ipaddr from 'ipaddr.js'

/** The address that limits count against. One IPv6 customer has a whole /64, so that is one. */
export function clientAddress(request: IncomingMessage, proxies: number): string {
  const address = proxyAddress(request, (_address, hop) => hop < proxies)
  if (!ipaddr.isValid(address)) return request.socket.remoteAddress ?? 'unknown'
  const parsed = ipaddr.process(address)
  if (parsed instanceof ipaddr.IPv4) return parsed.toString()
  return `${new ipaddr.IPv6([...parsed.parts.slice(0, 4), 0, 0, 0, 0])}/64`
}
