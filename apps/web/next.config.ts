import { randomUUID } from 'node:crypto'
import type { NextConfig } from 'next'

// A build should need no network.
process.env.NEXT_TELEMETRY_DISABLED = '1'

// The build's own processes read this file again, and inherit the id.
process.env.LADDERS_BUILD ??= randomUUID()
const build = process.env.LADDERS_BUILD

const config: NextConfig = {
  generateBuildId: () => build,
  env: { LADDERS_BUILD: build },
  output: 'export',
  // `pnpm typecheck` does this once for the whole repository.
  typescript: { ignoreBuildErrors: true },
  devIndicators: false,
  agentRules: false,
  experimental: {
    agentUpgrade: false,
    clientRouterFilter: false,
    turbopackChunking: { requestCost: 1000, minChunkSize: 0 },
    optimizePackageImports: ['radix-ui'],
  },
}

export default config
