import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os'
import ipaddr from 'ipaddr.js'
import type { Settings } from '../settings.ts'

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
