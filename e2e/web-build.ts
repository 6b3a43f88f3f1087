import { createHash, randomUUID } from 'node:crypto'
import {
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

export const BUILT: string = join(import.meta.dirname, '../apps/web/out')

/** The paths of the files under a folder whose names match. */
export function filesIn(dir: string, names: RegExp): string[] {
  return readdirSync(dir, { recursive: true, withFileTypes: true })
    .filter((file) => file.isFile() && names.test(file.name))
    .map((file) => join(file.parentPath, file.name))
}

/** A copy of the built English pages for a server's `WEB_DIR`, which a test can rebuild under open pages. */
export class WebBuild {
  readonly dir: string = mkdtempSync(join(tmpdir(), 'ladders-e2e-web-'))
  #scripts = 'static/chunks/'

  constructor() {
    cpSync(BUILT, this.dir, {
      recursive: true,
      filter: (path) => !/\.(br|gz)$|[\\/]lang$/.test(path),
    })
  }

  /** Gives the build a new id and every script a new address. The old ones are gone. Gives the id. */
  rebuild(): string {
    const idFile = join(this.dir, 'build.txt')
    const [oldId, newId] = [readFileSync(idFile, 'utf8'), randomUUID()]
    const [oldScripts, newScripts] = [this.#scripts, `static/${randomUUID()}/`]
    this.#scripts = newScripts
    rmSync(idFile)
    this.#edit(/\.(js|html)$/, (text) =>
      text.replaceAll(oldScripts, newScripts).replaceAll(oldId, newId),
    )
    renameSync(join(this.dir, '_next', oldScripts), join(this.dir, '_next', newScripts))
    for (const folder of ['_next/static', '_next/data']) {
      renameSync(join(this.dir, folder, oldId), join(this.dir, folder, newId))
    }
    this.#rehash()
    writeFileSync(idFile, newId)
    return newId
  }

  /** The service worker keeps no file whose hash differs from its list's. */
  #rehash(): void {
    const worker = join(this.dir, 'sw.js')
    const entry = /("url":"([^"]+)","integrity":"sha256-)[^"]+/g
    const hashOf = (path: string) =>
      createHash('sha256')
        .update(readFileSync(join(this.dir, path)))
        .digest('base64')
    writeFileSync(
      worker,
      readFileSync(worker, 'utf8').replace(entry, (_, start, path) => start + hashOf(path)),
    )
  }

  /** Makes every page run a script before its own. */
  runFirst(script: string): void {
    this.#edit(/\.html$/, (html) =>
      html.replace('<script', () => `<script>${script}</script><script`),
    )
  }

  dispose(): void {
    rmSync(this.dir, { recursive: true, force: true })
  }

  #edit(names: RegExp, change: (text: string) => string): void {
    for (const path of filesIn(this.dir, names))
      writeFileSync(path, change(readFileSync(path, 'utf8')))
  }
}
