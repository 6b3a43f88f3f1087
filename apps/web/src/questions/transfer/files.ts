import type { Question } from '@ladders/engine/questions'
import {
  MAX_FILE_BYTES,
  type ReadQuestionsOptions,
  readQuestions,
  writeQuestionsCsv,
  writeQuestionsJson,
  writeQuestionsXlsx,
} from '@ladders/formats/questions'
import type { Incoming } from '../../browser/use-incoming.ts'

const WRITERS = { xlsx: writeQuestionsXlsx, csv: writeQuestionsCsv, json: writeQuestionsJson }

export type FileKind = keyof typeof WRITERS

/** The work that is done off the page's thread. */
export interface Files {
  read(incoming: Incoming, options: ReadQuestionsOptions): ReturnType<typeof readQuestions>
  write(kind: FileKind, questions: readonly Question[]): Promise<Blob>
}

export const files: Files = {
  async read(incoming, options) {
    if (typeof incoming === 'string') return readQuestions(incoming, options)
    // One byte past the limit is enough for the reader to refuse it.
    const bytes = await incoming.slice(0, MAX_FILE_BYTES + 1).arrayBuffer()
    return readQuestions(new Uint8Array(bytes), options)
  },
  write: async (kind, questions) => new Blob([(await WRITERS[kind](questions)) as BlobPart]),
}
