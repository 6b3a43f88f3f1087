import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { expect, test } from '../harness.ts'
import {
  emptyProject,
  installFromGit,
  installFromTarballs,
  PACKAGES,
  ROOT,
  run,
  tarballsIn,
} from './consumer.ts'
import { examplesIn } from './examples.ts'

const STRICT = ['--strict', '--target', 'es2023', '--module', 'nodenext']
const bin = (folder: string, name: string) => join(folder, 'node_modules/.bin', name)

async function bundle(folder: string, source: string): Promise<string> {
  writeFileSync(join(folder, 'entry.js'), source)
  const flags = ['--bundle', '--minify', '--format=esm', '--platform=browser']
  return run(folder, [bin(folder, 'esbuild'), 'entry.js', ...flags])
}

for (const [source, install] of Object.entries({
  tarballs: installFromTarballs,
  git: installFromGit,
})) {
  test.describe(`installed from ${source}`, () => {
    test.describe.configure({ mode: 'serial', timeout: 600_000 })
    let folder: string

    test.beforeAll(() => {
      folder = emptyProject()
    })
    test.afterAll(() => rmSync(folder, { recursive: true }))

    test('the packages install, without the server', async () => {
      await install(folder)
      const installed = readdirSync(join(folder, 'node_modules/@ladders'))
      expect(installed.map((name) => `@ladders/${name}`)).toEqual(
        PACKAGES.map(({ name }) => name).sort(),
      )
      const store = source === 'git' ? 'node_modules/.pnpm' : 'node_modules'
      expect(readdirSync(join(folder, store)).join(' ')).not.toMatch(/prisma|fastify|better-auth/)
    })

    test('every example in the docs type-checks and runs', async ({ server }) => {
      const examples = examplesIn('ts')
      expect(examples.length).toBeGreaterThanOrEqual(PACKAGES.length)
      mkdirSync(join(folder, 'examples'))
      const paths = examples.map(({ name }) => `examples/${name}`)
      for (const [at, path] of paths.entries())
        writeFileSync(join(folder, `${path}.ts`), examples[at]!.code)
      const sources = paths.map((path) => `${path}.ts`)
      await run(folder, [
        bin(folder, 'tsc'),
        ...STRICT,
        '--lib',
        'esnext,dom',
        '--types',
        'node',
        ...sources,
      ])
      for (const path of paths) {
        await test.step(path, () =>
          run(folder, ['node', `${path}.js`], { LADDERS_URL: server.url }),
        )
      }
    })

    test('the command analyses the classic board', async () => {
      const report = await run(folder, [bin(folder, 'ladders'), 'analyze', 'classic', '--json'])
      expect(JSON.parse(report).expectedRolls).toBeCloseTo(39.2251223082, 9)
    })

    test('engine and analysis run in a browser', async ({ page }) => {
      const script = await bundle(
        folder,
        `import { defaultRules, unwrap } from '@ladders/engine'
         import { builtInBoard } from '@ladders/engine/boards'
         import { analyze } from '@ladders/analysis'
         const { expectedRolls } = unwrap(analyze(builtInBoard('classic'), defaultRules))
         document.body.append(expectedRolls.toFixed(3))`,
      )
      await page.addScriptTag({ type: 'module', content: script })
      await expect(page.locator('body')).toHaveText('39.225')
    })

    if (source !== 'tarballs') return

    test('every ladders command in the docs runs', async () => {
      copyFileSync(join(ROOT, 'vectors/boards/as-typed/plain.csv'), join(folder, 'my-board.csv'))
      const game = join(ROOT, 'apps/api/fixtures/0.1.0/game.json')
      copyFileSync(game, join(folder, 'game.json'))
      const { commitment } = JSON.parse(readFileSync(game, 'utf8'))
      const lines = examplesIn('sh').flatMap(({ code }) => code.split('\n'))
      const commands = lines.flatMap(
        (line) => /^(?:\w+ (?:exec )?)?ladders ([^#]*)/.exec(line)?.[1] ?? [],
      )
      expect(commands.length).toBeGreaterThan(5)
      for (const command of commands) {
        const words = command.replace('HASH', commitment).trim().split(' ')
        await test.step(command, () => run(folder, [bin(folder, 'ladders'), ...words]))
      }
    })

    test('publint finds nothing', async () => {
      for (const tarball of tarballsIn(folder)) {
        await run(folder, [bin(join(ROOT, 'e2e'), 'publint'), '--strict', tarball])
      }
    })

    test("the engine's types need neither Node nor the DOM", async () => {
      writeFileSync(join(folder, 'bare.ts'), "export * from '@ladders/engine'")
      const flags = ['--lib', 'es2023', '--noEmit', '--listFiles']
      const files = await run(folder, [bin(folder, 'tsc'), ...STRICT, ...flags, 'bare.ts'])
      expect(files).toContain('@ladders/engine')
      expect(files).not.toMatch(/@types\/|lib\.dom/)
    })

    test("the engine's main entry is under 8.5 KB, minified and gzipped", async () => {
      const bytes = gzipSync(await bundle(folder, "export * from '@ladders/engine'")).length
      console.log(`The engine is ${bytes} bytes.`)
      expect(bytes).toBeLessThan(8500)
    })
  })
}
