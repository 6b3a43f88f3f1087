import { randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { sep } from 'node:path'
import { fillBundle, keepBundle, prefixOf, withBlanks } from './scripts/bundle.mjs'
import { listConsoleFiles } from './scripts/console-files.mjs'

// A build should need no network.
process.env.NEXT_TELEMETRY_DISABLED = '1'

// The build's own processes read this file again, and inherit the id.
process.env.LADDERS_BUILD ??= randomUUID()
const build = process.env.LADDERS_BUILD

const NEXT_COMMON_JS = /(?<=[\\/]next[\\/]dist[\\/])(?=(client|lib|pages|shared)[\\/])/

/** Next comes as ES modules too, of which webpack can drop the parts that no page uses. */
function preferModules(webpack) {
  return new webpack.NormalModuleReplacementPlugin(NEXT_COMMON_JS, ({ createData }) => {
    const path = createData.resource?.replace(NEXT_COMMON_JS, `esm${sep}`)
    if (!path || !existsSync(path)) return
    // Its `context` stays, since some of what it imports is only beside the CommonJS.
    const request = createData.request.replace(createData.resource, path)
    Object.assign(createData, { resource: path, request, userRequest: path })
  })
}

/**
 * Packs what a player fetches before the first roll into few files, with no module in two of them.
 * Small files compress badly, and webpack's own rules repeat small modules.
 */
function packWayIn(webpackConfig, { dev, isServer, webpack }) {
  if (dev || isServer) return webpackConfig
  webpackConfig.plugins.push(listConsoleFiles)
  webpackConfig.plugins.push(preferModules(webpack))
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
