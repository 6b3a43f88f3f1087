import { defineConfig } from '@playwright/test'
import { chromiumOptions } from './chromium.ts'

export default defineConfig({
  projects: [
    { name: 'browser', testIgnore: ['packaging/**', 'e2e/browsers/**'] },
    { name: 'oldest', testMatch: 'browsers/oldest.spec.ts' },
    ...['firefox', 'webkit'].map((name) => ({
      name,
      testMatch: 'browsers/scenario.spec.ts',
      timeout: 400_000,
      // These drivers can stall. A test that passes only the second time is listed as flaky.
      retries: 1,
      // Steps are tried again at a pace that no page takes for a double tap.
      expect: { toPass: { timeout: 150_000, intervals: [450] } },
    })),
    { name: 'packaging', testDir: 'packaging' },
  ],
  workers: 1,
  forbidOnly: true,
  // These only bound a failure, so they leave room for a machine several times slower.
  timeout: 300_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: {
    launchOptions: chromiumOptions(),
    serviceWorkers: 'block',
    reducedMotion: 'reduce',
    actionTimeout: 30_000,
  },
})
