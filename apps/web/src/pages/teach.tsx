import { TeachPage } from '../classroom/teacher/setup/teach-page.tsx'
import { page, tabTitle } from '../frame/page.ts'
import { frameText } from '../language/frame-text.ts'

export default page(TeachPage, { title: tabTitle(frameText.say('frame.race')) })
