import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { expect, test } from '../harness.ts'
import {
  bin,
  emptyProject,
  installFromGit,
  installFromTarballs,
  PACKAGES,
  ROOT,
  run,
  STRICT,
  tarballsIn,
} from './consumer.ts'
import { pictureDifference, playByMessages, playVitePage } from './drawing.ts'
import { examplesIn } from './examples.ts'

const QUESTIONS = join(ROOT, 'vectors/questions')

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

    test('a script plays a saved game by messages, with a picture and a sentence for each roll', () =>
      playByMessages(folder))

    test('a Vite page of 30 lines plays an animated game', async ({ visitor }) =>
      playVitePage(folder, await visitor({ reducedMotion: 'no-preference' })))

    if (source !== 'tarballs') return

    test('a PNG shows what a browser makes of the SVG', async ({ page }) => {
      const tokens = ['--tokens', '0,5,5', '--players', 'Ana,Bo,Zoë']
      for (const flags of [tokens, ['--heat', '--theme', 'dark'], ['--theme', 'ink']]) {
        // One digit has some hundreds.
        expect(await pictureDifference(folder, page, flags)).toBeLessThan(50)
      }
    })

    test('every ladders command in the docs runs', async () => {
      copyFileSync(join(ROOT, 'vectors/boards/as-typed/plain.csv'), join(folder, 'my-board.csv'))
      copyFileSync(join(QUESTIONS, 'kahoot.xlsx'), join(folder, 'week-3.xlsx'))
      const game = join(ROOT, 'apps/api/fixtures/0.1.0/game.json')
      copyFileSync(game, join(folder, 'game.json'))
      const { commitment } = JSON.parse(readFileSync(game, 'utf8'))
      const lines = examplesIn('sh').flatMap(({ code }) => code.split('\n'))
      const commands = lines.flatMap(
        (line) => /^(?:pnpm exec |npx )?ladders ([^#]*)/.exec(line)?.[1] ?? [],
      )
      expect(commands.length).toBeGreaterThan(5)
      for (const command of commands) {
        const words = command.replace('HASH', commitment).trim().split(' ')
        // Its search may fail on a fresh seed.
        if (words[0] === 'generate') words.push('--seed', '1')
        await test.step(command, () => run(folder, [bin(folder, 'ladders'), ...words]))
      }
    })

    test('a board is drawn in a browser with no React', async ({ page }) => {
      const script = await bundle(
        folder,
        `import { boardSvg } from '@ladders/board'
         const board = { size: 9, jumps: [{ from: 2, to: 8, label: '<b>Up</b>' }] }
         document.body.innerHTML = boardSvg(board) + boardSvg(board, { theme: 'dark' })`,
      )
      expect(script).not.toMatch(/react\.(transitional|element)/)
      await page.addScriptTag({ type: 'module', content: script })
      await expect(page.getByRole('img', { name: '9 squares, 1 ladder' })).toHaveCount(2)
      await expect(page.locator('tspan').last()).toHaveText('<b>Up</b>')
    })

    test("every form of question file is read, and written, in a browser's worker", async ({
      page,
    }) => {
      const script = await bundle(
        folder,
        `import { readQuestions, writeQuestionsXlsx } from '@ladders/formats/questions'
         const read = async (file) => (await readQuestions(file)).value?.questions
         onmessage = async ({ data }) =>
           postMessage(await read(await writeQuestionsXlsx(await read(Uint8Array.from(data)))))`,
      )
      const expected = JSON.parse(readFileSync(join(QUESTIONS, 'expected.json'), 'utf8'))
      for (const [name, questions] of Object.entries(expected)) {
        const read = await page.evaluate(
          ({ script, bytes }) =>
            new Promise((resolve, reject) => {
              const worker = new Worker(
                URL.createObjectURL(new Blob([script], { type: 'text/javascript' })),
              )
              worker.onmessage = ({ data }) => resolve(data)
              worker.onerror = ({ message }) => reject(new Error(message))
              worker.postMessage(bytes)
            }),
          { script, bytes: [...readFileSync(join(QUESTIONS, name))] },
        )
        expect(read, name).toEqual(questions)
      }
    })

    test('publint finds nothing', async () => {
      for (const tarball of tarballsIn(folder)) {
        await run(folder, [bin(join(ROOT, 'e2e'), 'publint'), '--strict', tarball])
      }
    })

    test('the types of engine, protocol, text and board need neither Node, React nor the DOM', async () => {
      const names = ['engine', 'protocol', 'text', 'board']
      const lines = names.map((name) => `export * as ${name} from '@ladders/${name}'`)
      writeFileSync(join(folder, 'bare.ts'), lines.join('\n'))
      const flags = ['--lib', 'es2023', '--noEmit', '--listFiles']
      const files = await run(folder, [bin(folder, 'tsc'), ...STRICT, ...flags, 'bare.ts'])
      for (const name of names) expect(files).toContain(`@ladders/${name}`)
      expect(files).not.toMatch(/@types\/|lib\.dom/)
    })

    test('following a game adds under 4 KB to a page that has the engine and tRPC', async () => {
      const base = "export * from '@ladders/engine'; export * from '@trpc/client';"
      const more = "export * from '@ladders/protocol'; export * from '@ladders/client/follow'"
      const bytesOf = async (script: string) => gzipSync(await bundle(folder, script)).length
      expect((await bytesOf(base + more)) - (await bytesOf(base))).toBeLessThan(4000)
    })

    // The aim is 9 KB, and it is missed. This holds the size that the engine's README states.
    test("the engine's main entry is under 10.6 KB, minified and gzipped", async () => {
      const bytes = gzipSync(await bundle(folder, "export * from '@ladders/engine'")).length
      console.log(`The engine is ${bytes} bytes.`)
      expect(bytes).toBeLessThan(10_600)
    })
  })
}
