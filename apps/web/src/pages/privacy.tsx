import { PrivacyPage } from '../account/privacy-page.tsx'
import { page, tabTitle } from '../frame/page.ts'
import { frameText } from '../language/frame-text.ts'

export default page(PrivacyPage, { title: tabTitle(frameText.say('frame.privacy')) })
