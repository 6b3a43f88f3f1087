import { TeacherPage } from '../classroom/teacher/teacher-page.tsx'
import { page } from '../frame/page.ts'

export default page(TeacherPage, { title: 'Class race · Ladders', unlisted: true })
