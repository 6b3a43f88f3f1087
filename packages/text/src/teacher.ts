import { type Messages, catalogue as teacherCatalogue } from './generated/teacher.ts'
import { type Catalogue, createWording, type Wording } from './wording.ts'

/** What a teacher's screens say: a race's set-up, its projector and its report. */
export interface TeacherText extends Pick<Wording<Messages>, 'say' | 'number'> {
  readonly locale: string
}

/** A teacher's words from a catalogue made by `@ladders/text/compile`. */
export function createTeacherText(catalogue: Catalogue): TeacherText {
  const { say, number } = createWording<Messages>(catalogue)
  return { say, number, locale: catalogue.locale }
}

/** A teacher's words in English. */
export const englishTeacher: TeacherText = /* @__PURE__ */ createTeacherText(teacherCatalogue)
