// This package has no source of its own: it is the part of the API's build that needs no server.
import { cpSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'

const API = join(import.meta.dirname, '../api/dist')
const DIST = join(import.meta.dirname, 'dist')
const PUBLIC = /(^client|[\\/]contract)[\\/.](.*\.)?(js|d\.ts)$/
const SERVER_ONLY = 'app-router.js'

rmSync(DIST, { recursive: true, force: true })
for (const file of readdirSync(API, { recursive: true, encoding: 'utf8' })) {
  if (PUBLIC.test(file) && !file.endsWith(SERVER_ONLY)) cpSync(join(API, file), join(DIST, file))
}
