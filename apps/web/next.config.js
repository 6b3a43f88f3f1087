import { randomUUID } from 'node:crypto'
import { fillBundle, keepBundle, prefixOf, withBlanks } from './scripts/bundle.mjs'
import { listConsoleFiles } from './scripts/console-files.mjs'

// A build should need no network.
process.env.NEXT_TELEMETRY_DISABLED = '1'

// The build's own processes read this file again, and inherit the id.
process.env.LADDERS_BUILD ??= randomUUID()
const build = process.env.LADDERS_BUILD

/**
 * Packs what a player fetches before the first roll into few files, with no module in two of them.
 * Small files compress badly, and webpack's own rules repeat small modules.
 */
function packWayIn(webpackConfig, { dev, isServer }) {
  if (dev || isServer) return webpackConfig
  webpackConfig.plugins.push(listConsoleFiles)
  const { splitChunks } = webpackConfig.optimization
  const maySplit = splitChunks.chunks
  const isOnWayIn = ({ name }) =>
    ['pages/index', 'pages/g', 'pages/r', 'lobby', 'hosting', 'choices'].includes(name)
  // A worker stays one file, since its page would hear nothing of a second that failed to load.
  splitChunks.chunks = (chunk) => maySplit(chunk) && !isOnWayIn(chunk) && !chunk.hasRuntime()
  splitChunks.cacheGroups.home = {
    name: 'home',
    test: (module, { chunkGraph }) =>
      chunkGraph.getModuleChunks(module).some(({ name }) => name === 'pages/index'),
    chunks: isOnWayIn,
    minChunks: 2,
    enforce: true,
  }
  // Each build has its own id, which would void the cache.
  return { ...webpackConfig, cache: false }
}

/** @type {import('next').NextConfig} */
const config = {
  generateBuildId: () => build,
  env: { LADDERS_BUILD: build },
  output: 'export',
  // `pnpm typecheck` does this once for the whole repository.
  typescript: { ignoreBuildErrors: true },
  webpack: (webpackConfig, context) => packWayIn(withBlanks(webpackConfig, context), context),
  // The first run of `next build` bundles, and writes the English pages. See `scripts/build.mjs`.
  compiler: {
    async runAfterProductionCompile() {
      await keepBundle()
      await fillBundle('en')
    },
  },
  assetPrefix: prefixOf(process.env.LADDERS_SITE ?? 'en'),
  devIndicators: false,
  agentRules: false,
  experimental: {
    agentUpgrade: false,
    clientRouterFilter: false,
    optimizePackageImports: ['radix-ui'],
  },
}

export default config
