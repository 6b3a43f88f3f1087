import { readdir, readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { brotliCompress, gzip } from 'node:zlib'

/**
 * Writes a gzip and a Brotli twin of each text file, for the server to send as they are. Both are
 * needed: browsers ask for Brotli only over HTTPS.
 */
export async function compress(folder) {
  const names = await readdir(folder, { recursive: true })
  // Most scripts are the same in every language.
  const twins = new Map()
  const compressFile = async (name) => {
    const path = join(folder, name)
    const text = await readFile(path, 'utf8')
    if (!twins.has(text)) {
      twins.set(text, [promisify(gzip)(text, { level: 9 }), promisify(brotliCompress)(text)])
    }
    const [gzipped, brotli] = await Promise.all(twins.get(text))
    await writeFile(`${path}.gz`, gzipped)
    await writeFile(`${path}.br`, brotli)
  }
  await Promise.all(names.filter((name) => /\.(js|css|html)$/.test(name)).map(compressFile))
}
