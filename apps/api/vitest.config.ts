import { defineConfig } from 'vitest/config'

// `pnpm test:postgres` runs the same suite, with each kind of database's own tests swapped.
const otherKind = process.env.TEST_POSTGRES_URL ? 'embedded' : 'postgres'

export default defineConfig({
  test: {
    include: ['src/**/*.test.ts'],
    exclude: [`src/**/*.${otherKind}.test.ts`],
    testTimeout: 60_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
  },
})
