import { csvOf } from '@ladders/formats/cells'
import {
  pupilsSheet,
  questionsSheet,
  type RaceReport,
  type SheetWords,
} from '@ladders/protocol/race'
import { teacherText } from '../../../language/teacher-text.ts'
import { byName } from '../races.ts'

const { say } = teacherText

const head = (column: string) => say('report.column', { column })
const mark = (mark: string) => say('report.mark', { mark })

const WORDS: SheetWords = {
  pupil: head('pupil'),
  question: head('question'),
  answer: head('answer'),
  answered: head('answered'),
  right: head('right'),
  percentRight: head('percent'),
  laps: head('laps'),
  square: head('square'),
  removed: head('removed'),
  pupils: head('pupils'),
  missedBy: head('missedBy'),
  commonestWrong: head('wrong'),
  timesGiven: head('wrongCount'),
  yes: say('report.yes'),
  marks: { right: mark('right'), wrong: mark('wrong'), mixed: mark('mixed') },
}

/** A row for each question, or for each pupil by name, with their row of the grid. */
export function reportCsv(report: RaceReport, part: 'questions' | 'pupils'): string {
  if (part === 'questions') return csvOf(questionsSheet(report, WORDS))
  return csvOf(pupilsSheet({ ...report, pupils: report.pupils.toSorted(byName) }, WORDS))
}
