import type { Server } from '../server.ts'

/** While there is no admin, prints a link that makes one. It goes to no log and is not kept. */
export async function printFirstRunLink({ services, publicUrl, url }: Server): Promise<void> {
  const path = await services.admin.staff.firstInvitation()
  if (path === null) return
  console.log('There is no admin yet. This link makes one. It works once, within 24 hours:')
  console.log(`  ${publicUrl ?? url}${path}`)
}
