import { afterEach, beforeEach, expect, test, vi } from 'vitest'

const world = vi.hoisted(() => ({
  answers: true,
  inPlay: false,
  files: 0,
  attempt: (): boolean => false,
}))
const copy = vi.hoisted(() => ({ dropOfflineCopy: vi.fn(), switchToLatestCopy: vi.fn() }))

vi.mock('./offline-copy.ts', () => ({
  ...copy,
  opensOffline: () => true,
  fetchLatestCopy: async () => world.attempt(),
  countKeptFiles: async () => world.files,
  isCopyInPlay: async () => world.inPlay,
}))

const MINUTES = 300_000

async function hearOfRelease(start: Partial<typeof world>) {
  Object.assign(world, { answers: true, inPlay: false, files: 0, attempt: () => false }, start)
  const { serverBuild } = await import('./build.ts')
  expect(await serverBuild()).toBe('new')
  await vi.advanceTimersByTimeAsync(MINUTES)
}

beforeEach(() => {
  vi.resetModules()
  vi.clearAllMocks()
  vi.useFakeTimers()
  vi.stubEnv('NODE_ENV', 'production')
  for (const name of ['addEventListener', 'removeEventListener', 'dispatchEvent']) {
    vi.stubGlobal(name, () => undefined)
  }
  vi.stubGlobal('document', { querySelector: () => 'an open dialog' })
  vi.stubGlobal('fetch', async () => ({ ok: world.answers, text: async () => 'next' }))
})

afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllEnvs()
  vi.unstubAllGlobals()
})

test('a release that arrives a file at a time, over a patchy line, costs nobody their copy', async () => {
  await hearOfRelease({ attempt: () => ++world.files === 40 })
  expect(copy.dropOfflineCopy).not.toHaveBeenCalled()
  expect(copy.switchToLatestCopy).toHaveBeenCalledOnce()
})

test('failures between outages do not add up', async () => {
  const attempt = () => {
    world.answers = !world.answers
    return false
  }
  await hearOfRelease({ attempt })
  expect(copy.dropOfflineCopy).not.toHaveBeenCalled()
})

test('a copy that cannot be renewed is dropped only with no game on, and the server in reach', async () => {
  await hearOfRelease({ inPlay: true })
  Object.assign(world, { answers: false, inPlay: false })
  await vi.advanceTimersByTimeAsync(MINUTES)
  expect(copy.dropOfflineCopy).not.toHaveBeenCalled()

  world.answers = true
  await vi.advanceTimersByTimeAsync(MINUTES)
  expect(copy.dropOfflineCopy).toHaveBeenCalledOnce()
  expect(copy.switchToLatestCopy).not.toHaveBeenCalled()
})
