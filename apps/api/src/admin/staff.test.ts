import { execFile } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { afterAll, beforeEach, expect, it } from 'vitest'
import { createAppRouter } from '../server/features.ts'
import {
  createTestDatabase,
  postAuth,
  refusalOf,
  signIn,
  spawnServer,
  startTestCluster,
  startTestServer,
} from '../testing/index.ts'

const cluster = await startTestCluster()
const { east, west } = cluster
const { prisma } = east.platform.database
afterAll(() => cluster.close())
beforeEach(async () => {
  await prisma.user.updateMany({ data: { role: 'user' } })
  await prisma.invitation.deleteMany()
})

const tokenOf = (path) => path.split('=')[1]
const accept = (user, token) => user.http.invitations.accept.mutate({ token })
const countAdmins = () => prisma.user.count({ where: { role: 'admin' } })
const exportStatus = async (token) =>
  (
    await fetch(`${east.url}/api/admin/games.csv`, {
      headers: { authorization: `Bearer ${token}` },
    })
  ).status

it('lets nobody but an admin call any admin procedure or export', async () => {
  const { procedures } = createAppRouter(east.services, () => ({ publicUrl: null }))._def
  const paths = Object.keys(procedures).filter((path) => path.startsWith('admin.'))
  const [guest, account, demoted] = [await east.guest(), await east.account(), await east.admin()]
  // This socket opens as an admin's, and is never told otherwise.
  await demoted.ws.admin.staff.list.query()
  await prisma.user.update({ where: { id: demoted.id }, data: { role: 'user' } })

  expect(paths.length).toBeGreaterThan(15)
  for (const path of paths) {
    const call = ({ ws }) => {
      const procedure = path.split('.').reduce((node, key) => node[key], ws)
      const { type } = procedures[path]._def
      if (type !== 'subscription') return procedure[type === 'query' ? 'query' : 'mutate']({})
      return new Promise((onData, onError) => procedure.subscribe({}, { onData, onError }))
    }
    for (const user of [guest, account, demoted]) {
      expect([path, (await refusalOf(call(user))).code]).toEqual([path, 'not-admin'])
    }
  }
  const statuses = [{ token: 'none' }, guest, account, demoted].map(({ token }) =>
    exportStatus(token),
  )
  expect(await Promise.all(statuses)).toEqual([401, 403, 403, 403])
})

it('makes one first admin, however many links are printed and people race', async () => {
  const links = await Promise.all([east, west].map((s) => s.services.admin.staff.firstInvitation()))
  const tokens = links.map(tokenOf)
  expect(JSON.stringify(await prisma.invitation.findMany())).not.toContain(tokens[0])
  expect((await refusalOf(accept(await east.guest(), tokens[0]))).code).toBe('needs-account')
  expect((await refusalOf(accept(await east.account(), 'guess'))).code).toBe('invalid-invitation')

  const rivals = await Promise.all([east, west, west, east].map((server) => server.account()))
  const tries = await Promise.allSettled(rivals.map((user, at) => accept(user, tokens[at % 2])))
  expect(tries.filter(({ status }) => status === 'fulfilled')).toHaveLength(1)
  expect(await countAdmins()).toBe(1)
  expect(await west.services.admin.staff.firstInvitation()).toBeNull()
})

it('honours an invitation once, and not if it is withdrawn, expired or from a removed admin', async () => {
  const [admin, second, other] = [await east.admin(), await west.account(), await west.account()]
  const invite = async (by) => tokenOf((await by.http.admin.staff.invite.mutate()).path)
  const isRefused = async (token) =>
    expect((await refusalOf(accept(other, token))).code).toBe('invalid-invitation')

  const used = await invite(admin)
  expect((await refusalOf(accept(admin, used))).code).toBe('already-admin')
  await accept(second, used)
  await isRefused(used)

  const withdrawn = await invite(admin)
  const { admins, invitations } = await second.http.admin.staff.list.query()
  expect(admins.map(({ email }) => email)).toEqual([admin.email, second.email])
  await second.http.admin.staff.revokeInvitation.mutate({ id: invitations[0].id })
  await isRefused(withdrawn)

  const expired = await invite(admin)
  await prisma.invitation.updateMany({ data: { expiresAt: new Date(Date.now() - 1) } })
  await isRefused(expired)

  const orphaned = await invite(second)
  await admin.http.admin.staff.remove.mutate({ id: second.id })
  await isRefused(orphaned)
})

it('keeps the last admin, even when two remove each other or themselves at once', async () => {
  for (const targets of [
    [0, 1],
    [1, 0],
  ]) {
    await prisma.user.updateMany({ data: { role: 'user' } })
    const pair = [await east.admin(), await west.admin()]
    await Promise.allSettled(
      pair.map((admin, at) => admin.http.admin.staff.remove.mutate({ id: pair[targets[at]].id })),
    )
    expect(await countAdmins()).toBe(1)
    const { id } = await prisma.user.findFirst({ where: { role: 'admin' } })
    const { staff, people } = pair.find((admin) => admin.id === id).http.admin
    expect((await refusalOf(staff.remove.mutate({ id }))).code).toBe('last-admin')
    expect((await refusalOf(people.ban.mutate({ id, banned: true }))).code).toBe('is-admin')
    expect((await refusalOf(people.erase.mutate({ id }))).code).toBe('is-admin')
  }
})

it("ends a removed admin's sessions and sockets", async () => {
  const [admin, leaver] = [await east.admin(), await west.admin()]
  const { code } = await cluster.lobby()
  const seen = []
  leaver.ws.games.subscribe.subscribe(
    { code },
    { onData: () => seen.push('data'), onError: (error) => seen.push(error.data.refusal.code) },
  )
  await expect.poll(() => seen).toEqual(['data'])
  await admin.http.admin.staff.remove.mutate({ id: leaver.id })
  await expect.poll(() => seen).toEqual(['data', 'not-signed-in'])
  expect(await leaver.http.server.me.query()).toBeNull()
})

it('prints the first link once, and resets a password from the shell', async () => {
  const database = await createTestDatabase()
  const details = { name: 'Ana', email: 'ana@example.org', password: 'long forgotten' }
  const first = await spawnServer({ ...database.env, LOG_LEVEL: 'debug' })
  const [, token] = /\/admin#invitation=(\S+)/.exec(first.output())
  const ana = await signIn(first.url, 'sign-up/email', details)
  await fetch(`${first.url}/trpc/invitations.accept`, {
    method: 'POST',
    headers: { authorization: `Bearer ${ana.token}`, 'content-type': 'application/json' },
    body: JSON.stringify({ token }),
  })
  await first.stop('SIGTERM')
  expect(first.output().split(token)).toHaveLength(2)

  const command = fileURLToPath(new URL('../../dist/admin/reset-password.js', import.meta.url))
  const reset = (email) =>
    promisify(execFile)(process.execPath, [command, email], { env: database.env })
  await expect(reset('anna@example.org')).rejects.toMatchObject({
    stderr: 'No account has the address anna@example.org. Admins: ana@example.org.\n',
  })
  const [, password] = / is (\S+)/.exec((await reset('Ana@Example.org')).stdout)

  const server = await startTestServer({ database })
  expect(await server.connect(ana).http.server.me.query()).toBeNull()
  expect((await postAuth(server.url, 'sign-in/email', details)).status).toBe(401)
  const back = server.connect(await signIn(server.url, 'sign-in/email', { ...details, password }))
  expect((await back.http.admin.audit.query({})).entries).toMatchObject([
    { action: 'reset-password', actor: null, subject: { id: ana.id } },
    { action: 'add-admin', actor: null, subject: { id: ana.id } },
  ])
  await server.close()
  await database.remove()
}, 120_000)
