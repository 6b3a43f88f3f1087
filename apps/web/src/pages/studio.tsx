import { Studio } from '../boards/studio/studio.tsx'
import { page, tabTitle } from '../frame/page.ts'
import { frameText } from '../language/frame-text.ts'

export default page(Studio, { title: tabTitle(frameText.say('frame.boardStudio')) })
