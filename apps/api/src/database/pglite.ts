import {
  closeSync,
  existsSync,
  fstatSync,
  fsyncSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs'
import { type Extension, PGlite } from '@electric-sql/pglite'
import { exitWith, OperatorError } from '../operator/errors.ts'
import { everythingIn, explained, postgresFolder } from './data-folder.ts'

/** The layer through which PGlite reaches the disk. */
interface NodeFiles {
  tryFSOperation<Value>(operation: () => Value): Value
  stream_ops: { fsync?: (stream: { nfd?: number }) => number }
}

const DISK_FAULTS = new Set(['ENOSPC', 'EDQUOT', 'EIO', 'EROFS'])

/** What Windows and some file systems answer when asked to sync a folder, which they never need. */
const CANNOT_SYNC_FOLDERS = new Set(['EPERM', 'EINVAL', 'EBADF', 'EISDIR'])

function codeOf(error: unknown): string {
  return String((error as NodeJS.ErrnoException).code)
}

function sync(descriptor: number): void {
  try {
    fsyncSync(descriptor)
  } catch (error) {
    if (!CANNOT_SYNC_FOLDERS.has(codeOf(error)) || !fstatSync(descriptor).isDirectory()) throw error
  }
}

/**
 * A PostgreSQL that cannot write must stop, and recover from its log at the next start. PGlite
 * instead catches every exception and loops for ever on this thread, so only an exit gets out.
 */
function exitForDisk(error: unknown, folder: string): never {
  const known = explained(error, folder)
  const cause = (error as Error).message
  const message = `The disk that holds ${folder} failed (${cause}). Check the disk, and start again.`
  exitWith(/^(ENOSPC|EDQUOT|EROFS)$/.test(codeOf(error)) ? known : new OperatorError(message))
}

/** As it comes, PGlite's fsync does nothing. This is in place before it recovers from a crash. */
function durableFiles(folder: string): Extension {
  function guard({ NODEFS: files }: { NODEFS: NodeFiles }): void {
    const attempt = files.tryFSOperation
    files.tryFSOperation = (operation) =>
      attempt(() => {
        try {
          return operation()
        } catch (error) {
          if (DISK_FAULTS.has(codeOf(error))) exitForDisk(error, folder)
          throw error
        }
      })
    files.stream_ops.fsync = ({ nfd }) => {
      try {
        if (nfd !== undefined) sync(nfd)
        return 0
      } catch (error) {
        exitForDisk(error, folder)
      }
    }
  }
  return {
    name: 'durable-files',
    setup: async (_postgres, options) => ({
      emscriptenOpts: { ...options, preRun: [...options.preRun, guard] },
    }),
  }
}

function start(files: string, folder: string): Promise<PGlite> {
  const settings = ['wal_sync_method=fsync', 'timezone=UTC', 'log_line_prefix=']
  return PGlite.create(files, {
    startParams: [
      ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
      ...settings.flatMap((setting) => ['-c', setting]),
    ],
    extensions: { durableFiles: durableFiles(folder) },
    // PostgreSQL indents a message's further lines, so text that it quotes cannot pass for these.
    onStderr(line) {
      if (!/^(PANIC|FATAL): /.test(line)) return false
      const remedy = 'Start again; if this repeats, restore a backup.'
      exitWith(new OperatorError(`The database in ${folder} stopped (${line}). ${remedy}`))
    },
  })
}

/** A new database gets its name only when it is whole and on disk, so no start finds half of one. */
async function create(folder: string): Promise<void> {
  const draft = `${postgresFolder(folder)}.new`
  rmSync(draft, { recursive: true, force: true })
  mkdirSync(draft, { mode: 0o700 })
  await (await start(draft, folder)).close()
  for (const path of everythingIn(draft)) syncPath(path)
  renameSync(draft, postgresFolder(folder))
  syncPath(folder)
}

function syncPath(path: string): void {
  // Windows syncs only a file that is open for writing, and no system opens a folder so.
  const descriptor = openSync(path, statSync(path).isDirectory() ? 'r' : 'r+')
  try {
    sync(descriptor)
  } finally {
    closeSync(descriptor)
  }
}

/** Opens PGlite in a data folder so that a commit is on disk, or else the process has ended. */
export async function openDurably(folder: string): Promise<PGlite> {
  if (!existsSync(postgresFolder(folder))) await create(folder)
  return start(postgresFolder(folder), folder)
}
