import { AccountPage } from '../account/account-page.tsx'
import { page, tabTitle } from '../frame/page.ts'
import { frameText } from '../language/frame-text.ts'

export default page(AccountPage, { title: tabTitle(frameText.say('frame.account')) })
