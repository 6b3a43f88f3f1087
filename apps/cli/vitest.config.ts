import { defineConfig } from 'vitest/config'

// Each test starts the command as a process, which is slow on a busy machine.
export default defineConfig({ test: { testTimeout: 60_000 } })
