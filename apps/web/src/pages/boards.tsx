import { Gallery } from '../boards/gallery/gallery.tsx'
import { page, tabTitle } from '../frame/page.ts'
import { frameText } from '../language/frame-text.ts'

export default page(Gallery, { title: tabTitle(frameText.say('frame.boards')) })
