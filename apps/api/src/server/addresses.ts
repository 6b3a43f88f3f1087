import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os'
import type { FastifyInstance } from 'fastify'
import ipaddr from 'ipaddr.js'
import { OperatorError } from '../operator/errors.ts'
import type { Settings } from '../operator/settings.ts'

/** Listens, and gives the address. `prefix` starts the names of the settings that chose it. */
export async function listen(
  app: FastifyInstance,
  host: string,
  port: number,
  prefix = '',
): Promise<string> {
  const notHere = `This machine has no address ${host}. Set ${prefix}HOST to one that it has.`
  const faults: Record<string, string> = {
    EADDRINUSE: `Port ${port} is in use. Stop the program that has it, or set ${prefix}PORT to another.`,
    EACCES: `This user may not listen on port ${port}. Set ${prefix}PORT to one above 1023.`,
    EADDRNOTAVAIL: notHere,
    ENOTFOUND: notHere,
  }
  return app.listen({ host, port, backlog: 4096 }).catch((error: NodeJS.ErrnoException) => {
    const fault = faults[String(error.code)]
    throw fault === undefined ? error : new OperatorError(fault)
  })
}

/** Home routers hand out 192.168 addresses most often; containers and VPNs, the others. */
const likeliest = ['192.', '10.', '172.']

/** The origin for links and QR codes, or null when the one that a page was opened at will do. */
export function publicUrlOf(
  { publicUrl, lan }: Pick<Settings, 'publicUrl' | 'lan'>,
  port: number,
  interfaces: () => NodeJS.Dict<Pick<NetworkInterfaceInfo, 'address'>[]> = networkInterfaces,
): string | null {
  if (publicUrl !== undefined || !lan) return publicUrl ?? null
  const local = Object.values(interfaces())
    .flatMap((entries = []) => entries.map(({ address }) => address))
    .filter((address) => ipaddr.parse(address).range() === 'private')
  const [best] = likeliest.flatMap((start) => local.filter((address) => address.startsWith(start)))
  return best === undefined ? null : `http://${best}:${port}`
}
