import { defineConfig } from '@playwright/test'
import { chromiumOptions } from './chromium.ts'

export default defineConfig({
  projects: [
    { name: 'browser', testIgnore: 'packaging/**' },
    { name: 'packaging', testDir: 'packaging' },
  ],
  workers: 1,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    launchOptions: chromiumOptions(),
    serviceWorkers: 'block',
    reducedMotion: 'reduce',
    actionTimeout: 15_000,
  },
})
