import { readdirSync, readFileSync } from 'node:fs'
import { extname, join } from 'node:path'
import { PACKAGES, ROOT } from './consumer.ts'

const PAGES = [
  'README.md',
  ...PACKAGES.map(({ path }) => `${path}/README.md`),
  ...readdirSync(join(ROOT, 'docs'), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.md'))
    .map((file) => `docs/${file}`),
]

/** Each fenced block of one language in the READMEs and the manual, under a name fit for a file. */
export function examplesIn(language: string): { name: string; code: string }[] {
  const fence = new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\`$`, 'gms')
  return PAGES.flatMap((page) =>
    [...readFileSync(join(ROOT, page), 'utf8').matchAll(fence)].map(([, code], index) => ({
      name: `${page.replace(/\.md$/, '').replaceAll('/', '-')}-${index + 1}`,
      code: code!,
    })),
  )
}

/** The example whose first line is a comment that names a file, without that line. */
export function exampleFile(file: string): string {
  const heading = `// ${file}\n`
  const examples = examplesIn(extname(file).slice(1))
  return examples.find(({ code }) => code.startsWith(heading))!.code.slice(heading.length)
}
