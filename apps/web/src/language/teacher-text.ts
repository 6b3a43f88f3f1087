import { englishTeacher, type TeacherText } from '@ladders/text/teacher'

/** What a teacher's screens say. It is apart from `text`, which every game loads. */
export const teacherText: TeacherText = englishTeacher
