import {
  constants,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
} from 'node:fs'
import { copyFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import {
  checkVersion,
  everythingIn,
  freeBytes,
  megabytes,
  postgresFolder,
  RESERVED_BYTES,
} from '../database/data-folder.ts'
import { OperatorError } from '../operator/errors.ts'

const LOG = 'pg_wal'
const TRIES = 5

/**
 * Copies a data folder without its lock and without writing to it, so while a server uses it too.
 *
 * It is how PostgreSQL's own base backups work. Pages may change or tear as they are copied, but
 * the log is copied after them and holds each such page whole, so opening the copy replays it to
 * one consistent moment. That needs all the log since the checkpoint that the copy starts from. A
 * later checkpoint would discard some, and shows as a change in the control file.
 */
export async function snapshot(folder: string, copy: string): Promise<void> {
  checkVersion(folder)
  const [from, to] = [postgresFolder(folder), postgresFolder(copy)]
  checkRoom(from, copy)
  const control = () => readFileSync(join(from, 'global', 'pg_control'))
  for (let tries = 0; tries < TRIES; tries++) {
    rmSync(to, { recursive: true, force: true })
    const before = control()
    await copyFolder(from, to)
    await copyFolder(join(from, LOG), join(to, LOG))
    if (before.equals(control())) return
  }
  throw new OperatorError('The server kept reaching checkpoints during the copy. Try again.')
}

/** The copy may be on the disk that games are being stored on, and must not fill that. */
function checkRoom(from: string, copy: string): void {
  const sizes = everythingIn(from).map((path) => statSync(path, { throwIfNoEntry: false })?.size)
  const needed = sizes.reduce((sum: number, size = 0) => sum + 1.5 * size, 2 * RESERVED_BYTES)
  if (freeBytes(copy) >= needed) return
  throw new OperatorError(
    `A backup needs ${megabytes(needed)} free in ${dirname(copy)} while it is made. Free some space, or choose another disk.`,
  )
}

/** Leaves out the log. A file that has gone since it was listed is one that the copy does not need. */
async function copyFolder(from: string, to: string): Promise<void> {
  mkdirSync(to, { mode: 0o700 })
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    const [source, target] = [join(from, entry.name), join(to, entry.name)]
    if (entry.name === LOG) continue
    const copying = entry.isDirectory()
      ? copyFolder(source, target)
      : copyFile(source, target, constants.COPYFILE_FICLONE)
    await copying.catch((error: unknown) => {
      if (existsSync(source)) throw error
    })
  }
}
