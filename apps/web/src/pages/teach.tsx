import { TeachPage } from '../classroom/teacher/setup/teach-page.tsx'
import { page } from '../frame/page.ts'

export default page(TeachPage, { title: 'Class race · Ladders' })
