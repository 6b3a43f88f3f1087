import type { NextConfig } from 'next'

// A build should need no network.
process.env.NEXT_TELEMETRY_DISABLED = '1'

const config: NextConfig = {
  output: 'export',
  // `pnpm typecheck` does this once for the whole repository.
  typescript: { ignoreBuildErrors: true },
  devIndicators: false,
  agentRules: false,
  experimental: { agentUpgrade: false, optimizePackageImports: ['radix-ui'] },
}

export default config
