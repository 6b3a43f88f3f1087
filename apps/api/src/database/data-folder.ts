import {
  accessSync,
  chmodSync,
  closeSync,
  constants,
  existsSync,
  lchownSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  type Stats,
  statfsSync,
  statSync,
} from 'node:fs'
import { join } from 'node:path'
import { tryLock } from 'fs-native-extensions'
import { OperatorError } from '../operator/errors.ts'

/** The PostgreSQL inside PGlite. It cannot open the files of another major version. */
const POSTGRES_VERSION = '19'

/** Two segments of the write-ahead log. With less room a commit could fail halfway. */
export const RESERVED_BYTES: number = 32 * 2 ** 20

/** What an empty database takes. */
const EMPTY_BYTES = 42 * 2 ** 20

const MAY_BE_MISSING = { throwIfNoEntry: false } as const

/** Another process holds the folder's lock. */
export class FolderInUse extends OperatorError {}

/** Where PostgreSQL's own files are in a data folder. */
export function postgresFolder(folder: string): string {
  return join(folder, 'postgres')
}

/** A folder and all that is in it. */
export function everythingIn(folder: string): string[] {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' })
  return [folder, ...names.map((name) => join(folder, name))]
}

/** The room on a folder's disk. Some network file systems report no size, and count as endless. */
export function freeBytes(folder: string): number {
  const { blocks, bavail, bsize } = statfsSync(folder)
  return blocks === 0 ? Number.POSITIVE_INFINITY : bavail * bsize
}

export function megabytes(bytes: number): string {
  return `${Math.ceil(bytes / 2 ** 20)} MB`
}

function neededBytes(folder: string): number {
  return RESERVED_BYTES + (existsSync(postgresFolder(folder)) ? 0 : EMPTY_BYTES)
}

export function fullDiskMessage(folder: string): string {
  return `The disk that holds ${folder} is full. Free some space on it: the database needs at least ${megabytes(neededBytes(folder))}.`
}

/**
 * Makes a data folder if need be, sees that it can be used, and locks it until the function that
 * is returned is called. The system frees the lock when the process ends, however it ends.
 */
export function claimFolder(folder: string): () => void {
  let unlock: (() => void) | undefined
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 })
    unlock = lock(folder)
    const files = postgresFolder(folder)
    for (const path of [folder, ...(existsSync(files) ? everythingIn(files) : [])]) {
      accessSync(path, constants.R_OK | constants.W_OK)
    }
    if (freeBytes(folder) < neededBytes(folder)) throw new OperatorError(fullDiskMessage(folder))
    checkVersion(folder)
    // PGlite lets everyone read and write its files, and the folder around them may be open.
    if (statSync(files, MAY_BE_MISSING)?.uid === (process.getuid?.() ?? -1)) chmodSync(files, 0o700)
    return unlock
  } catch (error) {
    unlock?.()
    throw explained(error, folder)
  }
}

function lock(folder: string): () => void {
  // Windows locks only a file that is open for reading or writing, and appending is neither.
  const descriptor = openSync(join(folder, 'lock'), 'a+')
  try {
    if (tryLock(descriptor)) return () => closeSync(descriptor)
  } catch (error) {
    // That is how Windows says that the lock is taken.
    if ((error as NodeJS.ErrnoException).code !== 'EBUSY') throw error
  }
  closeSync(descriptor)
  throw new FolderInUse(
    `Another process is using the database in ${folder}. Stop it, or set DATA_DIR to another folder.`,
  )
}

/** Refuses the files of another PostgreSQL. */
export function checkVersion(folder: string): void {
  const file = join(postgresFolder(folder), 'PG_VERSION')
  const version = existsSync(file) ? readFileSync(file, 'utf8').trim() : POSTGRES_VERSION
  if (version === POSTGRES_VERSION) return
  throw new OperatorError(
    `The database in ${folder} is from PostgreSQL ${version}, and this release has ${POSTGRES_VERSION}. Back it up with the release that wrote it, and restore that into a new DATA_DIR.`,
  )
}

/** One line with the remedy, for the system's errors about a data folder that have one. */
export function explained(error: unknown, folder: string): unknown {
  const { code, path = folder } = error as NodeJS.ErrnoException
  switch (code) {
    case 'ENOSPC':
    case 'EDQUOT':
      return new OperatorError(fullDiskMessage(folder))
    case 'EROFS':
      return new OperatorError(
        `The disk that holds ${folder} is read-only. Set DATA_DIR to a folder that can be written.`,
      )
    case 'EEXIST':
    case 'ENOTDIR':
      return new OperatorError(`${folder} is not a folder. Set DATA_DIR to one.`)
    case 'EACCES':
    case 'EPERM':
      return new OperatorError(`This user may not use ${path}. ${ownerRemedy(folder)}`)
    default:
      return error
  }
}

function ownerRemedy(folder: string): string {
  const user = process.getuid?.()
  return existsSync(folder) && user !== undefined
    ? `Run Ladders as the folder's owner, or take it over: sudo chown -RH ${user} ${JSON.stringify(folder)}`
    : 'Set DATA_DIR to a folder that it can write.'
}

function findDatabase(folder: string): Stats | undefined {
  try {
    return statSync(postgresFolder(folder), MAY_BE_MISSING)
  } catch (error) {
    throw explained(error, folder)
  }
}

/** A command that reads data must not make an empty database where it finds none. */
export function requireData(folder: string): void {
  if (findDatabase(folder)) return
  throw new OperatorError(
    `There is no database in ${folder}. Give this command the server's DATA_DIR or DATABASE_URL, or put that in ladders.env for both.`,
  )
}

/** Root may use any folder, but would leave files in it on which its owner's server cannot start. */
export function refuseRootInAnothersFolder(folder: string): void {
  const files = process.getuid?.() === 0 && findDatabase(folder)
  if (!files || files.uid === 0) return
  throw new OperatorError(`${folder} belongs to user ${files.uid}. ${ownerRemedy(folder)}`)
}

/** For commands: whatever root writes in another user's folder becomes that user's when it ends. */
export function leaveFilesToOwner(folder: string): void {
  if (process.getuid?.() !== 0) return
  const owner = findDatabase(folder) ?? statSync(folder, MAY_BE_MISSING)
  if (!owner?.uid) return
  process.once('exit', () => {
    for (const path of everythingIn(folder)) {
      if (lstatSync(path, MAY_BE_MISSING)?.uid === 0) lchownSync(path, owner.uid, owner.gid)
    }
  })
}
