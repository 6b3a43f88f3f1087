import { createHash } from 'node:crypto'
import type { Question } from '@ladders/engine/questions'
import type { Prisma } from '../generated/client.ts'
import type { Frozen } from './contract.ts'

type Database = Prisma.TransactionClient

/** The version of the JSON in a row. */
const FORMAT = 1

/** Questions as they are stored. */
export interface QuestionList extends Frozen {
  readonly json: string
  readonly bytes: number
}

/** Takes questions as `parseQuestions` gives them, so that equal ones have one key. */
export function listOf(questions: readonly Question[]): QuestionList {
  const json = JSON.stringify(questions)
  const key = createHash('sha256').update(json).digest('base64url')
  return { key, json, count: questions.length, bytes: Buffer.byteLength(json) }
}

/** A list that is there already is locked, so it stays until the transaction has referred to it. */
export async function insertList(database: Database, list: QuestionList): Promise<void> {
  await database.$executeRaw`
    INSERT INTO "FrozenQuestions" (key, format, json, count, bytes)
    VALUES (${list.key}, ${FORMAT}, ${list.json}, ${list.count}, ${list.bytes})
    ON CONFLICT (key) DO UPDATE SET format = excluded.format`
}

/** Keeps a list for long enough that a game can refer to it. False if there is none. */
export async function markFrozen(database: Database, key: string): Promise<boolean> {
  const marked = await database.$executeRaw`
    UPDATE "FrozenQuestions" SET "frozenAt" = now() WHERE key = ${key}`
  return marked > 0
}

export async function readList(
  database: Database,
  key: string,
): Promise<{ questions: readonly Question[]; bytes: number } | null> {
  const row = await database.frozenQuestions.findUnique({ where: { key } })
  if (!row) return null
  if (row.format > FORMAT) throw new Error(`A later release stored the questions ${key}.`)
  return { questions: JSON.parse(row.json), bytes: row.bytes }
}

/** Deletes a list at once, unless a set holds it or a game has ever asked for it. */
export async function deleteIfUnused(database: Database, key: string): Promise<void> {
  await database.frozenQuestions.deleteMany({ where: { key, frozenAt: null, sets: { none: {} } } })
}
