import { TeacherPage } from '../classroom/teacher/teacher-page.tsx'
import { page, tabTitle } from '../frame/page.ts'
import { frameText } from '../language/frame-text.ts'

export default page(TeacherPage, { title: tabTitle(frameText.say('frame.race')), unlisted: true })
