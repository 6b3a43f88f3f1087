// Writes a gzip and a Brotli twin of each exported text file, for the server to send as they are.
// Both are needed: browsers ask for Brotli only over HTTPS.
import { copyFile, readdir, readFile, writeFile } from 'node:fs/promises'
import { promisify } from 'node:util'
import { brotliCompress, gzip } from 'node:zlib'

const out = new URL('../out/', import.meta.url)
const names = (await readdir(out, { recursive: true })).filter((name) =>
  /\.(js|css|html)$/.test(name),
)

await Promise.all(
  names.map(async (name) => {
    const text = await readFile(new URL(name, out))
    await writeFile(new URL(`${name}.gz`, out), await promisify(gzip)(text, { level: 9 }))
    await writeFile(new URL(`${name}.br`, out), await promisify(brotliCompress)(text))
  }),
)

// Open pages take up a new build when they see its id, so that is written last.
await copyFile(new URL('../.next/BUILD_ID', import.meta.url), new URL('build.txt', out))
