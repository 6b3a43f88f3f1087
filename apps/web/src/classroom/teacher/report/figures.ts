import {
  mostMissed,
  type PupilResult,
  type QuestionResult,
  type RaceReport,
  type Score,
} from '@ladders/protocol/race'
import { isolate } from '@ladders/text'
import { teacherText } from '../../../language/teacher-text.ts'

/** A whole number, and 0 with no answers. */
export function percentRight({ right, answered }: Score): number {
  return answered === 0 ? 0 : Math.round((100 * right) / answered)
}

/** A question, and where pupils' marks for it are. */
export interface Column {
  readonly question: QuestionResult
  readonly column: number
}

/** `missed`: the most missed first, and then the rest in the set's order. */
export function columnsOf(report: RaceReport, order: 'missed' | 'set'): Column[] {
  const columns = new Map(report.questions.map((question, column) => [question, column]))
  const ordered = new Set([...(order === 'missed' ? mostMissed(report) : []), ...report.questions])
  return [...ordered].map((question) => ({ question, column: columns.get(question)! }))
}

export function nameOf({ name, removed }: PupilResult): string {
  return removed ? teacherText.say('report.removedPupil', { name: isolate(name) }) : name
}
